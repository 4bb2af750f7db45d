<script setup lang="ts">
import { computed, useId } from 'vue'
import { SKY, SKYLINE } from './skyline'

const props = defineProps<{ palette: 'noir' | 'colour' }>()

const PALETTES = {
  noir: {
    sky: ['#07080a', '#111419', '#252a33', '#3b414c'],
    towers: ['#1f232b', '#14171c', '#08090b'],
    windows: ['#767c86', '#a39c8c', '#f0b654'],
    fog: '#8792a6',
    moon: '#e8e2d4',
  },
  colour: {
    sky: ['#12205a', '#43368c', '#c8548a', '#ffb05c'],
    towers: ['#74397f', '#45276a', '#1c1340'],
    windows: ['#ffc9a0', '#6ff0e0', '#ffd45c'],
    fog: '#ff9fa8',
    moon: '#fff0c0',
  },
}
/** Middle, then radii. */
const CLOUDS = [
  [380, 215, 330, 34],
  [520, 150, 380, 46],
  [1250, 250, 420, 60],
  [1080, 90, 360, 40],
  [800, 500, 620, 440],
]

const id = useId()
const tones = computed(() => PALETTES[props.palette])
</script>

<template>
  <svg :viewBox="`0 0 ${SKY.width} ${SKY.height}`" preserveAspectRatio="xMidYMax slice">
    <linearGradient :id="`${id}-sky`" x2="0" y2="1">
      <stop v-for="(tone, i) in tones.sky" :key="i" :offset="[0, 0.4, 0.75, 0.95][i]" :stop-color="tone" />
    </linearGradient>
    <radialGradient :id="`${id}-cloud`">
      <stop :stop-color="tones.fog" stop-opacity="0.13" />
      <stop offset="1" :stop-color="tones.fog" stop-opacity="0" />
    </radialGradient>
    <linearGradient :id="`${id}-mist`" x2="0" y2="1">
      <stop :stop-color="tones.fog" stop-opacity="0" />
      <stop offset="1" :stop-color="tones.fog" stop-opacity="0.16" />
    </linearGradient>

    <rect :width="SKY.width" :height="SKY.height" :fill="`url(#${id}-sky)`" />
    <g transform="translate(56 -40)">
      <circle cx="300" cy="150" r="210" :fill="`url(#${id}-cloud)`" />
      <circle cx="300" cy="150" r="46" :fill="tones.moon" opacity="0.62" />
      <path
        d="M282 128a9 9 0 1 0 1 0M316 152a13 12 0 1 0 1 0M285 164a5 5 0 1 0 1 0"
        :fill="tones.sky[1]"
        opacity="0.16"
      />
      <path
        d="M215 172q40-14 90-7t110 2q-50 14-105 9t-95-4M180 190q50-9 100-3t70 3q-60 9-170 0"
        :fill="tones.sky[1]"
        opacity="0.85"
      />
    </g>
    <ellipse
      v-for="([cx, cy, rx, ry], i) in CLOUDS"
      :key="i"
      v-bind="{ cx, cy, rx, ry }"
      :fill="`url(#${id}-cloud)`"
    />
    <path d="M1300 900 1090 0h130z" :fill="`url(#${id}-mist)`" />
    <path d="M1210 900 1440 60l110 50z" :fill="`url(#${id}-mist)`" />
    <template v-for="({ towers, windows }, i) in SKYLINE" :key="i">
      <path :d="towers" :fill="tones.towers[i]" />
      <path :d="windows" :fill="tones.windows[i]" :opacity="0.35 + 0.1 * i" />
      <rect
        v-if="i < 2"
        :y="720 + 110 * i"
        :width="SKY.width"
        :height="280 - 110 * i"
        :fill="`url(#${id}-mist)`"
      />
    </template>
  </svg>
</template>
