<script setup lang="ts">
import { CAMPAIGN_TITLE, LAST_CASE } from '@shared/games/cold/campaign/chapters'
import { GRADE_NAMES, USUAL_GRADE, type Grade } from '@shared/games/cold/terms'
import { dailyGradeOf } from '@shared/games/cold/play/daily'
import { computed, onMounted, ref, useTemplateRef } from 'vue'
import { runCommand, type Command } from '../../shell/commands'
import { useKeys } from '../../shell/keys'
import { useCampaign } from '../../games/cold/campaign/store'
import { GRADE_CHOICES } from '../../games/cold/grades'
import { useCase } from '../../solo/store'
import { useSettings } from '../../bridge/settings'
import { localDateOf } from '@shared/base/dates'

const MORE: [string, Command][] = [
  ['New case', 'new-case'],
  ['Enter a code', 'enter-code'],
  ['Open a case file', 'open-case-file'],
  ['Archive', 'archive'],
  ['Statistics', 'statistics'],
  ['Instructions', 'instructions'],
  ['Settings', 'settings'],
  ['Credits', 'about'],
]

const inHand = useCase()
const campaign = useCampaign()
const settings = useSettings()
const menu = useTemplateRef('menu')
const unfinished = computed(() => (inHand.held?.view.outcome === null ? inHand.held.view : null))
const usualGrade = computed(() => inHand.sheetOf('cold')?.view.grade ?? USUAL_GRADE)
const pointedGrade = ref<Grade | null>(null)
const dailyGrade = dailyGradeOf(localDateOf(Date.now()))

const dealCold = (grade: Grade) => inHand.open('case:new', { rules: 'cold', grade })

/** Up and down go by the items, and left and right by the buttons beside one. */
function step(by: number, along = false) {
  const row = document.activeElement?.closest('.row')
  if (along && !row) return
  const items = [...(along ? row! : menu.value!).querySelectorAll<HTMLElement>(along ? 'button' : '.item')]
  const from = along ? document.activeElement : (row?.firstElementChild ?? document.activeElement)
  items.at((items.findIndex((item) => item === from) + by) % items.length)!.focus()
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
    <button v-if="unfinished" class="item" @click="inHand.resume()">
      Continue <small>in warehouse {{ unfinished.room }}</small>
    </button>
    <button v-else-if="!settings.values.taughtCase" class="item" @click="inHand.open('case:teach')">
      First case <small>learn as you go</small>
    </button>
    <button class="item" @click="runCommand('campaign')">
      {{ CAMPAIGN_TITLE }}
      <small>{{ campaign.closed ? `${campaign.closed} of ${LAST_CASE}` : 'the story' }}</small>
    </button>
    <div class="row">
      <button class="item" @click="dealCold(usualGrade)">
        Cold case <small>{{ GRADE_NAMES[pointedGrade ?? usualGrade] }}</small>
      </button>
      <button
        v-for="{ grade, text, note } in GRADE_CHOICES"
        :key="grade"
        class="aside"
        :aria-label="`Grade ${grade}, ${text}`"
        :title="note"
        @focus="pointedGrade = grade"
        @blur="pointedGrade = null"
        @click="dealCold(grade)"
      >
        {{ grade }}
      </button>
    </div>
    <div class="row">
      <button class="item" @click="runCommand('daily-cold-case')">
        Daily case <small>{{ GRADE_NAMES[dailyGrade] }}</small>
      </button>
      <button class="aside wide" @click="runCommand('daily-case')">Classic daily</button>
    </div>
    <button class="item" @click="inHand.open('case:new', {})">
      Classic case <small>five rounds, in 3D</small>
    </button>
    <div class="row">
      <button class="aside wide" title="Last one standing" @click="runCommand('practice-match')">
        Match against bots
      </button>
    </div>
    <button class="item" @click="runCommand('tables')">Tables</button>
    <div class="more">
      <button v-for="[text, command] in MORE" :key="text" class="item" @click="runCommand(command)">
        {{ text }}
      </button>
    </div>
  </nav>
</template>

<style scoped>
nav {
  display: grid;
  width: 100%;
  max-width: clamp(23rem, 58vh, 29rem);
}

.item {
  display: flex;
  align-items: center;
  gap: 0.6rem;
  padding: 0.18em 0.5rem;
  font: 400 clamp(1.05rem, 2.9vh, 1.6rem) / 1.3 var(--font-label);
  letter-spacing: 0.14em;
  text-align: left;
  text-transform: uppercase;
}

.item::before {
  content: '';
  flex: none;
  width: 0.4rem;
  height: 0.4rem;
  border: 1px solid var(--edge);
  rotate: 45deg;
}

.item:focus {
  outline: none;
  background: linear-gradient(90deg, #f0b65430, transparent);
  box-shadow: inset 2px 0 var(--lamp);
  color: var(--lamp);
}

.item:focus::before {
  border-color: var(--lamp);
  background: var(--lamp);
}

.row {
  flex-wrap: nowrap;
  gap: 0.25rem;
}

.row .item {
  flex: 1;
  white-space: nowrap;
}

.aside {
  flex: none;
  width: 1.65rem;
  height: 1.65rem;
  border: 1px solid var(--edge);
  background: #0a0b0db0;
  font: 400 0.875rem var(--font-label);
}

.aside.wide {
  width: 7.35rem;
  padding: 0;
  white-space: nowrap;
  font-size: 0.75rem;
  letter-spacing: 0.03em;
  text-transform: uppercase;
}

.aside:focus {
  border-color: var(--lamp);
  outline: none;
  background: var(--lamp);
  color: var(--night);
}

small {
  color: var(--muted);
  font: 0.8125rem var(--font-story);
  letter-spacing: 0;
  text-transform: none;
  translate: 0 0.2em;
}

.more {
  display: grid;
  grid-auto-flow: column;
  grid-template: repeat(4, auto) / 1fr 1fr;
  margin-top: 0.7rem;
  padding-top: 0.7rem;
  border-top: 1px solid var(--line);
  color: var(--muted);
}

.more .item {
  padding-block: 0.28em;
  font-size: clamp(0.8125rem, 1.9vh, 1rem);
}

.more .item::before {
  visibility: hidden;
}
</style>
