<script setup lang="ts">
import { computed, onMounted, useTemplateRef } from 'vue'
import { useSettings } from '../../bridge/settings'
import { runCommand, type Command } from '../../shell/commands'
import { entrances } from '../../shell/entrances'
import { useKeys } from '../../shell/keys'
import { useCase } from '../../solo/store'
import IconButton from '../../ui/IconButton.vue'
import type { IconName } from '../../ui/icons'
import NoirIcon from '../../ui/NoirIcon.vue'

const QUIET_ROW: [string, IconName, Command][] = [
  ['Archive', 'archive', 'archive'],
  ['Open', 'folder', 'enter-code'],
  ['Settings', 'settings', 'settings'],
  ['Help', 'help', 'instructions'],
]

const inHand = useCase()
const settings = useSettings()
const menu = useTemplateRef('menu')

const first = computed(() => {
  const { held } = inHand
  if (held && !held.over) return { name: 'Continue', note: held.title, enter: inHand.resume }
  if (settings.values.taughtCase) return null
  return { name: 'First case', note: 'learn as you go', enter: () => inHand.open('case:teach') }
})

/** Up and down go by the rows, and left and right along one. */
function step(by: number, along = false) {
  const rows = [...menu.value!.children]
  const row = rows.find((each) => each.contains(document.activeElement))
  const buttons = [...(row?.querySelectorAll('button') ?? [])]
  const next = along
    ? buttons.at((buttons.findIndex((button) => button === document.activeElement) + by) % buttons.length)
    : rows.at(row ? (rows.indexOf(row) + by) % rows.length : 0)!.querySelector('button')
  next?.focus()
}

/** One item is lit at a time, whether by the pointer or by the keys. */
const point = ({ target }: PointerEvent) =>
  (target as Element).closest('button')?.focus({ preventScroll: true })

useKeys({
  ArrowDown: () => step(1),
  ArrowUp: () => step(-1),
  ArrowRight: () => step(1, true),
  ArrowLeft: () => step(-1, true),
})
onMounted(() => menu.value!.querySelector('button')!.focus({ preventScroll: true }))
</script>

<template>
  <nav ref="menu" aria-label="Main menu" @pointermove="point">
    <div v-if="first">
      <button class="first" @click="first.enter">
        <NoirIcon name="play" /><span class="name">{{ first.name }}</span>
        <small class="ellipsis">{{ first.note }}</small>
      </button>
    </div>
    <div v-for="{ name, icon, note, tag, enter, aside } in entrances" :key="name" class="way">
      <button
        class="entrance"
        :aria-label="name"
        :aria-description="`${note()} ${tag?.() ?? ''}`"
        @click="enter"
      >
        <span class="badge"><NoirIcon :name="icon" /></span>
        <span class="name"> {{ name }} <span v-if="tag?.()" class="tag">{{ tag() }}</span> </span>
        <small>{{ note() }}</small>
      </button>
      <IconButton v-if="aside" class="aside" :icon="aside.icon" :label="aside.label" @click="aside.enter" />
    </div>
    <div class="quiet-row">
      <button
        v-for="[text, icon, command] in QUIET_ROW"
        :key="text"
        class="btn quiet"
        @click="runCommand(command)"
      >
        <NoirIcon :name="icon" />{{ text }}
      </button>
    </div>
  </nav>
</template>

<style scoped>
nav {
  --badge: clamp(2.2rem, 5.8vh, 3.2rem);
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: clamp(0rem, 1.6vh - 0.55rem, 0.5rem);
}

.name {
  font: 400 clamp(1.05rem, 2.8vh, 1.5rem) / 1.2 var(--font-label);
  letter-spacing: 0.12em;
  text-transform: uppercase;
}

small {
  color: #b9bdc4;
  font: clamp(0.8125rem, 1.85vh, 1rem) / 1.25 var(--font-story);
}

.first {
  display: flex;
  align-items: center;
  gap: 0.7rem;
  width: 100%;
  margin-bottom: 0.4rem;
  padding: 0.45rem 0.9rem 0.45rem calc(var(--badge) / 2);
  border: 1px solid var(--lamp);
  background: #0a0b0db0;
  color: var(--lamp);
  white-space: nowrap;
}

.first small {
  margin-left: auto;
  translate: 0 0.15em;
}

.first .icon {
  margin-right: calc(var(--badge) / 2 - 0.55rem);
  fill: currentColor;
}

.first:focus {
  outline: none;
  background: var(--lamp);
}

.first:focus,
.first:focus small {
  color: var(--night);
}

.way {
  display: flex;
  align-items: center;
}

.entrance {
  display: grid;
  flex: 1;
  grid-template: auto auto / var(--badge) minmax(0, 1fr);
  align-items: center;
  gap: 0.15rem 0.8rem;
  padding: 0.3rem 0.2rem 0.3rem 0.55rem;
  text-align: left;
}

.entrance:focus {
  outline: none;
  background: linear-gradient(90deg, #f0b65430, transparent);
  box-shadow: inset 3px 0 var(--lamp);
  color: var(--lamp);
}

/* A face of the dodecahedron. */
.badge {
  --face: polygon(50% 0, 100% 38.2%, 80.9% 100%, 19.1% 100%, 0 38.2%);
  position: relative;
  display: grid;
  grid-row: span 2;
  place-items: center;
  aspect-ratio: 1.05;
  padding-top: 10%;
  background: var(--edge);
  clip-path: var(--face);
  font-size: calc(var(--badge) * 0.4);
  isolation: isolate;
}

.badge::before {
  content: '';
  position: absolute;
  inset: 1.5px 1.3px 1px;
  z-index: -1;
  background: var(--panel);
  clip-path: var(--face);
}

:focus > .badge,
:focus > .badge::before {
  background: var(--lamp);
  color: var(--night);
}

.tag {
  display: inline-block;
  border-color: color-mix(in srgb, var(--lamp) 55%, transparent);
  color: var(--lamp);
  font-size: 0.75rem;
  letter-spacing: 0.08em;
  line-height: 1.25;
  vertical-align: 0.3em;
}

.quiet-row {
  display: flex;
  flex-wrap: wrap;
  justify-content: space-between;
  margin-top: 0.4rem;
  padding-top: 0.4rem;
  border-top: 1px solid var(--line);
}

.quiet-row .btn {
  gap: 0.35em;
  padding-inline: 0.5em;
}

.quiet-row .btn:focus,
.aside:focus {
  border-color: var(--lamp);
  outline: none;
  color: var(--lamp);
}

.phone nav {
  --badge: clamp(2.2rem, 5dvh, 3.2rem);
}

.phone .name {
  font-size: clamp(1rem, 2.6dvh, 1.5rem);
}

.phone .first {
  margin-bottom: 0.2rem;
  padding-block: 0;
}

.phone .entrance {
  row-gap: 0;
  padding-block: clamp(0.1rem, 1dvh - 0.1rem, 0.4rem);
}

.phone .quiet-row {
  flex-wrap: nowrap;
  margin-top: 0.2rem;
  padding-top: 0;
}

.phone .quiet-row .btn {
  padding-inline: 0.2em;
  font-size: 0.8125rem;
  letter-spacing: 0.05em;
}
</style>
