<script setup lang="ts">
import { exitsOf, type Room } from '@shared/cave/cave'
import type { ColdView } from '@shared/games/cold/view'
import { computed } from 'vue'
import { pathThrough } from '../../../scene/geometry'
import type { FittedPlan } from '../../../scene/layout/fitted-plan'
import type { ClueGroup } from '../board'
import type { Highlight } from '../highlights'
import { toneOf } from '../PinLetter.vue'
import { roadWidthOf } from '../../../scene/flat/paint-streets'

const { view, plan, lit, aim, pointedAt } = defineProps<{
  view: ColdView
  plan: FittedPlan
  lit: readonly Highlight[]
  /** The path of the round, while it is aimed. */
  aim: readonly Room[] | null
  pointedAt: Room | null
}>()

const placeOf = (room: Room) => plan.rooms[room - 1]!
const walk = (rooms: readonly Room[]) => pathThrough(rooms.map(placeOf))
const alleysFrom = (room: Room, open: (to: Room) => boolean = () => true) =>
  exitsOf(view.district.cave, room)
    .filter(open)
    .map((to) => walk([room, to]))
    .join('')

const walked = computed(() =>
  view.visited.map((room) => alleysFrom(room, (to) => to > room && view.visited.includes(to))).join(''),
)

function linesOf({ shape, at, rooms }: ClueGroup): string {
  if (shape === 'beat') return walk(rooms)
  if (shape === 'block') return `${walk(rooms)}z`
  if (shape === 'warning') return alleysFrom(at!)
  return shape === 'nearby'
    ? exitsOf(view.district.cave, at!)
        .map((room) => alleysFrom(room))
        .join('')
    : ''
}

function faceOf({ shape, rooms }: ClueGroup): string {
  if (shape !== 'block') return ''
  const isRim = view.district.blocks[0]!.every((room) => rooms.includes(room))
  // The rim's block is all that lies outside it.
  return `${isRim ? `M0 0H${plan.width}V${plan.height}H0z` : ''}${walk(rooms)}z`
}

const shot = computed(() => {
  const path = aim ?? view.shot?.path ?? []
  const stop = view.shot?.stoppedAt
  const flown = stop ? path.slice(0, path.indexOf(stop) + 1) : path
  return flown.length > 0 ? walk([view.room, ...flown]) : null
})
</script>

<template>
  <svg class="plan-lights" aria-hidden="true" :style="{ '--road': `${roadWidthOf(plan)}px` }">
    <radialGradient id="plan-lamplight">
      <stop stop-color="#f0b654" stop-opacity="0.42" />
      <stop offset="0.5" stop-color="#f0b654" stop-opacity="0.14" />
      <stop offset="1" stop-color="#f0b654" stop-opacity="0" />
    </radialGradient>
    <circle
      v-for="room in view.visited"
      :key="room"
      :cx="placeOf(room).x"
      :cy="placeOf(room).y"
      :r="plan.plot * (room === view.room ? 1.5 : 0.85)"
      fill="url(#plan-lamplight)"
    />
    <path :d="walked" class="walked-kerb" />
    <path :d="walked" class="walked" />
    <path v-if="pointedAt && lit.length === 0" :d="alleysFrom(pointedAt)" class="traced" />
    <g
      v-for="({ group, letter }, i) in lit"
      :key="group.id"
      :style="{
        color: toneOf(letter),
        '--beneath': letter ? lit.slice(i + 1).filter((other) => other.letter).length + 0.5 : 0,
      }"
      :data-lit-shape="group.shape"
    >
      <path :d="faceOf(group)" class="face" />
      <path :d="linesOf(group)" class="lines" />
    </g>
    <g v-if="shot" :class="{ fired: view.shot }" data-shot>
      <path :d="shot" class="casing" pathLength="1" />
      <path :d="shot" class="round" pathLength="1" />
    </g>
  </svg>
</template>

<style scoped>
path {
  fill: none;
  stroke-linecap: round;
  stroke-linejoin: round;
}

.walked-kerb {
  stroke: #c8954a;
  stroke-width: calc(var(--road) + 2px);
}

.walked {
  stroke: #5c431c;
  stroke-width: var(--road);
}

.traced {
  stroke: #e8e2d4;
  stroke-width: 2;
}

.face {
  fill: currentColor;
  fill-rule: evenodd;
  opacity: 0.22;
}

/* Each is wider than the one that lies over it, so that all show on an alley that they share. */
.lines {
  stroke: currentColor;
  stroke-width: calc(var(--road) * 0.6 + var(--beneath) * 4px);
}

.casing {
  stroke: #0a0b0d;
  stroke-width: calc(var(--road) + 4px);
}

.round {
  stroke: #ff5a5f;
  stroke-width: calc(var(--road) * 0.7);
}

.fired path {
  stroke-dasharray: 1 2;
  animation: fly 0.6s linear;
}

@keyframes fly {
  from {
    stroke-dashoffset: 1;
  }
}
</style>
