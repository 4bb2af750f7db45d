<script setup lang="ts">
import ActorFigure from '../../scene/overlay/ActorFigure.vue'
import SeatFace from './board/SeatFace.vue'

/** Which of the three rules it shows. */
const { rule = 1 } = defineProps<{ rule?: number }>()

const ROOMS = [
  { room: 3, against: [0, 2] },
  { room: 7, against: [] },
  { room: 8, against: [1] },
  { room: 12, against: [3, 0] },
  { room: 15, against: [2, 1] },
]
</script>

<template>
  <svg class="rule-picture" viewBox="0 0 200 100" aria-hidden="true">
    <rect width="200" height="100" fill="#15171c" />
    <template v-if="rule === 0">
      <g
        v-for="({ room, against }, place) in ROOMS"
        :key="room"
        :transform="`translate(${6 + 38.5 * place} 8)`"
      >
        <path d="M0 14 17 2l17 12v24H0z" :fill="against.length ? '#8d939e' : '#f0b654'" />
        <text x="17" y="33">{{ room }}</text>
        <g v-for="(seat, row) in against" :key="seat" :transform="`translate(5 ${42 + 24 * row})`">
          <foreignObject width="22" height="22"><SeatFace :seat /></foreignObject>
          <path class="cross" d="M17 12l8 8m0-8-8 8" />
        </g>
        <ActorFigure v-if="!against.length" kind="boss" x="-6" y="42" width="46" height="46" />
      </g>
    </template>
    <template v-else-if="rule === 1">
      <g v-for="seat in [0, 1, 2, 3]" :key="seat" :transform="`translate(${7 + 48 * seat} 0)`">
        <path d="M0 10h42v25H26l-5 8-5-8H0z" :fill="seat === 2 ? '#e5484d' : '#e8e2d4'" />
        <text class="small" x="21" y="28">Not {{ [3, 8, 7, 12][seat] }}</text>
        <foreignObject y="48" width="42" height="42"><SeatFace :seat :bought="seat === 2" /></foreignObject>
      </g>
    </template>
    <template v-else>
      <g
        v-for="(word, place) in ['Raid', 'Raid', 'Raid', 'Name']"
        :key="place"
        :transform="`translate(${9 + 47 * place} 16)`"
      >
        <rect width="41" height="41" rx="4" :fill="place === 1 ? '#e5484d' : '#f0b654'" />
        <path class="mark" :d="place === 1 ? 'M11 11l19 19m0-19L11 30' : 'M10 22l8 8 14-19'" />
        <text class="small pale" x="20.5" y="64">{{ word }}</text>
      </g>
    </template>
  </svg>
</template>

<style scoped>
.rule-picture {
  --face: 100%;
  display: block;
  width: 100%;
}

text {
  fill: #0a0b0d;
  font: 500 20px var(--font-label);
  text-anchor: middle;
}

.small {
  font-size: 14px;
}

.pale {
  fill: #e8e2d4;
  font-size: 16px;
}

.cross,
.mark {
  fill: none;
  stroke: #ff5c61;
  stroke-width: 3;
}

.mark {
  stroke: #0a0b0d;
  stroke-width: 5;
}
</style>
