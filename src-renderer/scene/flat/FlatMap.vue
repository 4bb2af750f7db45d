<script setup lang="ts">
import { computed } from 'vue'
import { PORTRAIT } from '../art/portraits'
import { designOf } from '../art/warehouses'
import type { Frame } from '../frame'
import { along, pathThrough } from '../geometry'
import { colourAt, leadsOutOf, type Flood, type Lighting } from '../lighting'
import { pictureOf } from './pictures'

const props = defineProps<{ frame: Frame; lighting: Lighting; flood: Flood | null }>()

const plot = computed(() => props.frame.alleys[0]!.line[0]!.size)

const alleys = computed(() =>
  props.frame.alleys
    .map((alley) => ({
      path: pathThrough(alley.line),
      lit: leadsOutOf(alley, props.lighting.crossroads),
      oneWay: alley.toExit === null,
      stops: (alley.toExit === null ? [0.36, 0.66] : [0.5]).map((t) => along(alley.line, t)),
    }))
    .sort((a, b) => Number(a.lit) - Number(b.lit)),
)

const warehouses = computed(() =>
  props.frame.rooms
    .map((spot, index) => ({
      ...spot,
      room: index + 1,
      picture: pictureOf(designOf(index + 1), colourAt(props.flood, spot) > 0.5 ? 'colour' : 'noir'),
    }))
    .sort((a, b) => b.depth - a.depth || a.y - b.y),
)
const here = computed(() => (props.lighting.here ? props.frame.rooms[props.lighting.here - 1] : undefined))
</script>

<template>
  <svg class="flat-map" :style="{ '--plot': `${plot}px` }">
    <radialGradient id="flat-map-lamplight">
      <stop stop-color="#f0b654" stop-opacity="0.6" />
      <stop offset="0.45" stop-color="#f0b654" stop-opacity="0.18" />
      <stop offset="1" stop-color="#f0b654" stop-opacity="0" />
    </radialGradient>
    <path class="ground" :d="frame.ground.map((polygon) => `${pathThrough(polygon)}z`).join('')" />
    <circle v-if="here" :cx="here.x" :cy="here.y - plot * 0.1" :r="plot * 1.5" class="glow" />
    <g v-for="({ path, lit, oneWay, stops }, index) in alleys" :key="index" :class="{ lit, oneWay }">
      <path class="shadow" :d="path" />
      <path class="kerb" :d="path" />
      <path class="road" :d="path" />
      <path v-if="!oneWay" class="markings" :d="path" />
      <g
        v-for="({ x, y, heading }, stop) in stops"
        :key="stop"
        :transform="`translate(${x} ${y}) scale(${plot / 100})`"
      >
        <path
          v-if="oneWay"
          class="arrow"
          d="M13 0-9 11-4 0-9-11z"
          :transform="`rotate(${(heading * 180) / Math.PI})`"
        />
        <template v-else>
          <ellipse rx="30" ry="19" class="glow" />
          <path d="M8-3v-33q0-5-7-5" class="post" />
          <circle cy="-37" r="15" class="glow" />
          <circle cy="-37" r="3.4" fill="#ffe9b8" />
        </template>
      </g>
    </g>
    <image
      v-for="{ room, x, y, size, depth, picture } in warehouses"
      :key="room"
      :href="picture"
      :opacity="1 - 0.8 * depth"
      :x="x + PORTRAIT.left * size"
      :y="y + PORTRAIT.top * size"
      :width="PORTRAIT.width * size"
      :height="PORTRAIT.height * size"
    />
  </svg>
</template>

<style scoped>
.flat-map {
  fill: none;
  stroke-linejoin: round;
  --road: calc(var(--plot) * 0.13);
}
.oneWay {
  --road: calc(var(--plot) * 0.06);
}
.ground {
  fill: #8c99b02b;
}
.glow {
  fill: url(#flat-map-lamplight);
}
.shadow {
  stroke: #08090bcc;
  stroke-width: calc(var(--road) + 7px);
}
.kerb {
  stroke: #79808b;
  stroke-width: calc(var(--road) + 2px);
}
.road {
  stroke: #262a31;
  stroke-width: var(--road);
}
.markings {
  stroke: #79808b;
  stroke-dasharray: 4 6;
}
.post {
  stroke: #9aa0a9;
  stroke-width: 2.2;
}
.arrow {
  fill: #c9ccd1;
  stroke: #0a0b0d;
  stroke-width: 2;
}
.lit .kerb,
.lit .markings {
  stroke: #f0b654;
}
.lit .kerb {
  stroke-width: calc(var(--road) + 4px);
}
.lit .road {
  stroke: #6b4f22;
}
.lit .arrow {
  fill: #ffe9b8;
}
</style>
