<script setup lang="ts">
import { exitsOf, roomsOf, type Room } from '@shared/cave/cave'
import { computed } from 'vue'
import { roadWidthOf } from '../../../scene/flat/paint-streets'
import { pathThrough } from '../../../scene/geometry'
import type { Board, ClueGroup } from '../board'
import type { Layout } from './layout'

const { board, plan, lit, pointedAt } = defineProps<{
  board: Board
  plan: Layout
  lit: readonly ClueGroup[]
  pointedAt: Room | null
}>()

const placeOf = (room: Room) => plan.rooms[room - 1]!
const isNear = (room: Room) => placeOf(room).sight === 'near'
const alleysFrom = (room: Room, open: (to: Room) => boolean = () => true) =>
  exitsOf(board.view.district.cave, room)
    .filter(open)
    .map((to) => pathThrough([room, to].map(placeOf)))
    .join('')
const alleysAmong = (rooms: readonly Room[]) =>
  rooms.map((room) => alleysFrom(room, (to) => to > room && rooms.includes(to))).join('')

const lamplit = computed(() => board.view.visited.filter(isNear))
const walked = computed(() => alleysAmong(lamplit.value))
/** On the solid, so that they stand out from those that are seen through it. */
const nearAlleys = computed(() =>
  plan.flat ? '' : alleysAmong(roomsOf(board.view.district.cave).filter(isNear)),
)
const farAlleys = computed(() =>
  roomsOf(board.view.district.cave)
    .filter((room) => placeOf(room).sight === 'far')
    .map((room) => alleysFrom(room, (to) => to > room || placeOf(to).sight !== 'far'))
    .join(''),
)
const warnings = computed(() => lit.filter(({ shape, at }) => shape === 'warning' && isNear(at!)))
const isNew = (room: Room) => !board.view.visited.includes(room)
const net = computed(() => (board.truth ? [] : board.lairs))
</script>

<template>
  <svg class="plan-lights" aria-hidden="true" :style="{ '--road': `${roadWidthOf(plan)}px` }">
    <radialGradient id="plan-lamplight">
      <stop stop-color="#f0b654" stop-opacity="0.42" />
      <stop offset="0.5" stop-color="#f0b654" stop-opacity="0.14" />
      <stop offset="1" stop-color="#f0b654" stop-opacity="0" />
    </radialGradient>
    <radialGradient id="plan-net">
      <stop offset="0.3" stop-color="#e5484d" stop-opacity="0.75" />
      <stop offset="1" stop-color="#e5484d" stop-opacity="0" />
    </radialGradient>
    <g fill="url(#plan-net)" :fill-opacity="Math.min(1, 3.5 / net.length)">
      <circle
        v-for="room in net"
        :key="room"
        :cx="placeOf(room).x"
        :cy="placeOf(room).y"
        :r="placeOf(room).plot * (placeOf(room).sight === 'hidden' ? 0.35 : 0.85)"
      />
    </g>
    <circle
      v-for="room in lamplit"
      :key="room"
      :cx="placeOf(room).x"
      :cy="placeOf(room).y"
      :r="placeOf(room).plot * (room === board.view.room ? 1.5 : 0.85)"
      fill="url(#plan-lamplight)"
    />
    <template v-if="nearAlleys && board.view.outcome !== 'won'">
      <path :d="farAlleys" class="far" />
      <path :d="nearAlleys" class="kerb" />
      <path :d="nearAlleys" class="road" />
    </template>
    <path :d="walked" class="kerb walked" />
    <path :d="walked" class="road walked" />
    <path v-if="pointedAt && lit.length === 0" :d="alleysFrom(pointedAt)" class="traced" />
    <path
      v-for="{ id, at } in warnings"
      :key="id"
      :d="alleysFrom(at!, isNew)"
      class="warning"
      data-lit-shape="warning"
    />
  </svg>
</template>

<style scoped>
path {
  fill: none;
  stroke-linecap: round;
  stroke-linejoin: round;
}

.far {
  stroke: #7c8494;
  stroke-dasharray: 5 5;
  stroke-width: 1.5;
}

.kerb {
  stroke: #858c98;
  stroke-width: calc(var(--road) + 2px);
}

.road {
  stroke: #30353e;
  stroke-width: var(--road);
}

.kerb.walked {
  stroke: #a97d3d;
}

.road.walked {
  stroke: #46341a;
}

.traced {
  stroke: #e8e2d4;
  stroke-width: 2;
}

.warning {
  stroke: #ffe9b8;
  stroke-width: calc(var(--road) + 1px);
}
</style>
