<script setup lang="ts">
import type { Room } from '@shared/cave/cave'
import type { MarkChange } from '@shared/games/cold/marks'
import { useElementSize, useEventListener } from '@vueuse/core'
import { computed, onMounted, useTemplateRef } from 'vue'
import { keyName } from '../../../shell/key-names'
import { clamp } from '../../../scene/geometry'
import type { FittedPlan } from '../../../scene/layout/fitted-plan'
import { groupsAt, isStatement, type Board } from '../board'
import ClueIcon from '../ClueIcon.vue'
import type { Highlights } from '../highlights'
import { marksOnOffer } from '../pencil'

const { board, room, plan, highlights } = defineProps<{
  board: Board
  room: Room
  plan: FittedPlan
  highlights: Highlights
}>()
const emit = defineEmits<{ mark: [change: MarkChange]; close: [] }>()

interface Item {
  icon: InstanceType<typeof ClueIcon>['icon']
  text: string
  key?: string
  crossed?: boolean
  on: boolean
  choose(): void
}

const shifted = (key: string) => key && `⇧${key}`

const rows = computed((): Item[][] => {
  const pairs = marksOnOffer(board, room).map((pair) =>
    pair.map(({ change, ...offer }): Item => {
      const { icon, crossed } = offer
      const key = keyName(icon === 'honest' || icon === 'bought' ? 'call-cop' : `call-${icon}`)
      return {
        ...offer,
        key: crossed || icon === 'honest' ? shifted(key) : key,
        choose: () => emit('mark', change),
      }
    }),
  )
  if (!board.view.visited.includes(room)) return [0, 1].map((row) => pairs.map((pair) => pair[row]!))
  const pins = groupsAt(board, room).map((group): Item => ({
    icon: 'pin',
    text: isStatement(group) ? 'Pin statement' : 'Pin warnings',
    on: highlights.isPinned(group.id),
    choose: () => highlights.togglePin(group.id),
  }))
  return [pins, ...pairs]
})

const menu = useTemplateRef('menu')
const { width, height } = useElementSize(menu, undefined, { box: 'border-box' })
/** Just under the room, or over it at the foot of the plan, so that a flick of the mouse reaches any mark. */
const place = computed(() => {
  const { x, y } = plan.rooms[room - 1]!
  const below = y + plan.plot / 2 + 4
  return {
    left: `${clamp(x - width.value / 2, 2, plan.width - width.value - 2)}px`,
    top: `${below + height.value < plan.height ? below : y - plan.plot / 2 - 4 - height.value}px`,
  }
})

function choose(item: Item) {
  item.choose()
  emit('close')
}

const items = () => [...menu.value!.querySelectorAll('button')]
function step(by: number) {
  const all = items()
  all.at((all.findIndex((item) => item === document.activeElement) + by) % all.length)?.focus()
}

onMounted(() => items()[0]!.focus({ preventScroll: true }))
// A press elsewhere only puts the menu away: it must not walk.
useEventListener(
  'click',
  (event) => {
    if (menu.value!.contains(event.target as Node)) return
    if ((event.target as Element).closest('[data-plan-room]')) event.stopPropagation()
    emit('close')
  },
  { capture: true },
)
</script>

<template>
  <div
    ref="menu"
    class="mark-menu"
    role="menu"
    :aria-label="`Marks for room ${room}`"
    :style="place"
    @keydown.esc.stop.prevent="emit('close')"
    @keydown.tab.prevent="emit('close')"
    @keydown.left.prevent="step(-1)"
    @keydown.right.prevent="step(1)"
    @keydown.up.prevent="step(-rows[0]!.length)"
    @keydown.down.prevent="step(rows[0]!.length)"
  >
    <div v-for="(row, i) in rows" :key="i" role="group">
      <button
        v-for="item in row"
        :key="item.text"
        role="menuitemcheckbox"
        :aria-checked="item.on"
        :class="{ crossed: item.crossed }"
        data-repeatable
        @click="choose(item)"
        @pointerup.right="choose(item)"
        @pointermove="($event.currentTarget as HTMLElement).focus({ preventScroll: true })"
      >
        <span class="icon"><ClueIcon :icon="item.icon" /></span>
        <kbd v-if="item.key" aria-hidden="true">{{ item.key }}</kbd>
        <span class="text">{{ item.text }}</span>
      </button>
    </div>
  </div>
</template>

<style scoped>
.mark-menu {
  position: absolute;
  z-index: 3;
  display: grid;
  gap: 1px;
  border: 1px solid var(--lamp);
  background: var(--line);
  box-shadow: 0 4px 18px #000;
}

[role='group'] {
  display: flex;
  gap: 1px;
}

button {
  display: flex;
  flex: 1;
  flex-wrap: wrap;
  align-items: center;
  justify-content: center;
  gap: 0.1rem 0.3rem;
  width: 4rem;
  padding: 0.35rem 0.15rem 0.25rem;
  background: var(--panel);
  font: 400 0.8125rem/1.2 var(--font-label);
}

button:has([data-icon='pin']) {
  width: 5.5rem;
}

button:focus {
  outline: 2px solid var(--lamp);
  outline-offset: -2px;
  background: #33270f;
}

[aria-checked='true'],
[aria-checked='true']:focus {
  background: var(--paper);
  color: var(--night);
}

.icon {
  position: relative;
  display: grid;
  place-items: center;
  font-size: 1.1rem;
}

.crossed .icon::after {
  content: '';
  position: absolute;
  width: 1.4em;
  border-top: 2px solid var(--danger);
  rotate: -45deg;
}

kbd {
  font-size: 0.75rem;
}

.text {
  flex-basis: 100%;
}
</style>
