<script setup lang="ts">
import type { Room } from '@shared/cave/cave'
import { computed } from 'vue'
import { pathThrough, type Point } from '../../scene/geometry'
import { fading } from './fading'
import { colourOf } from './looks'
import type { Picture } from './picture'

const { picture, spots, clock } = defineProps<{
  picture: Picture
  spots: readonly Point[]
  clock: number
  /** The alleys from this room to its exits are lit. */
  crossroads: Room | null
  exits: readonly Room[]
}>()

/** Shares along an alley. */
const PRINTS = [0.42, 0.54, 0.66]
const TRAIL_GAP = 2.5

const spotOf = (room: Room) => spots[room - 1]!

const ways = computed(() =>
  picture.ways
    .filter(({ rooms }) => rooms.length > 1)
    .map(({ kind, rooms, seat }) => {
      // Trails lie side by side, so that one does not hide another.
      const aside = kind !== 'trail' || seat === undefined ? 0 : ((seat % 4) - 1.5) * TRAIL_GAP
      const path = pathThrough(rooms.map(spotOf).map(({ x, y }) => ({ x: x + aside, y: y + aside })))
      return { kind, path, colour: kind !== 'trail' || seat === undefined ? undefined : colourOf(seat) }
    }),
)

const prints = computed(() =>
  picture.tracks.flatMap(({ room, to, at }) => {
    const [from, end] = [spotOf(room), spotOf(to)]
    const degrees = (Math.atan2(end.y - from.y, end.x - from.x) * 180) / Math.PI
    return PRINTS.map((share) => ({
      transform: `translate(${from.x + (end.x - from.x) * share} ${from.y + (end.y - from.y) * share}) rotate(${degrees})`,
      opacity: fading(at, clock),
    }))
  }),
)
</script>

<template>
  <svg>
    <path
      v-for="to in exits"
      :key="`to ${to}`"
      class="lit"
      :d="pathThrough([spotOf(crossroads!), spotOf(to)])"
    />
    <g v-for="({ kind, path, colour }, index) in ways" :key="index" :data-way="kind">
      <path class="casing" :d="path" />
      <path :class="kind" :d="path" :style="{ stroke: colour }" />
    </g>
    <path
      v-for="(print, index) in prints"
      :key="index"
      v-bind="print"
      class="print"
      d="M-6-8 5 0-6 8-2 0z"
      data-track
    />
  </svg>
</template>

<style scoped>
svg {
  fill: none;
  stroke-linecap: round;
  stroke-linejoin: round;
  stroke-width: 3;
}

.lit {
  stroke: #f0b654;
  stroke-width: 6;
}

.casing {
  stroke: #0a0b0dcc;
  stroke-width: 7;
}

.shot {
  stroke: #fff6dc;
  stroke-width: 4;
}

.aim {
  stroke: #ff5a5f;
  stroke-width: 4;
}

.trail {
  stroke-dasharray: 7 6;
}

.print {
  fill: #ff5a5f;
  stroke: #0a0b0d;
  stroke-width: 1.5;
}
</style>
