<script setup lang="ts">
import type { CampaignProgress } from '@shared/games/cold/campaign/progress'
import { LOTS, QUAYS, RIPPLES, VIEW } from './city'

/** `fresh` is the cases whose colour has yet to be seen coming back. */
const { progress } = defineProps<{ progress: CampaignProgress; chosen: number; fresh: readonly number[] }>()
defineEmits<{ choose: [number: number] }>()

const stateOf = (number: number) =>
  progress.stamps[number] ? 'closed' : progress.open.includes(number) ? 'open' : 'sealed'
</script>

<template>
  <svg :viewBox="`${VIEW.x} ${VIEW.y} ${VIEW.width} ${VIEW.height}`" aria-hidden="true">
    <path :d="RIPPLES" class="ripples" />
    <template v-for="{ number, hue, centre } in LOTS" :key="number">
      <template v-if="stateOf(number) !== 'sealed'">
        <radialGradient :id="`city-glow-${number}`">
          <stop :stop-color="`hsl(${progress.stamps[number] ? hue : 38} 90% 55%)`" stop-opacity="0.3" />
          <stop
            offset="1"
            :stop-color="`hsl(${progress.stamps[number] ? hue : 38} 90% 55%)`"
            stop-opacity="0"
          />
        </radialGradient>
        <ellipse :cx="centre.x" :cy="centre.y + 10" rx="135" ry="105" :fill="`url(#city-glow-${number})`" />
      </template>
    </template>
    <g class="quays">
      <path v-for="({ tone, d }, index) in QUAYS" :key="index" :class="tone" :d />
    </g>
    <g
      v-for="{ number, hue, ground, buildings } in LOTS"
      :key="number"
      class="lot"
      :class="[stateOf(number), { chosen: number === chosen, fresh: fresh.includes(number) }]"
      :style="{ '--hue': hue }"
      @click="$emit('choose', number)"
    >
      <path class="ground" :d="ground" />
      <g v-for="(building, plot) in buildings" :key="plot" :style="{ '--hue': building.hue }">
        <path v-for="({ tone, d }, index) in building.shapes" :key="index" :class="tone" :d />
      </g>
    </g>
  </svg>
</template>

<style scoped>
svg {
  --hue: 220;
  --rich: 2%;
  --light: 1;
  --window: #8b909a40;
  display: block;
  overflow: visible;
}

.ripples {
  stroke: #c9ccd2;
  opacity: 0.09;
}

.quays {
  --light: 0.36;
}

.lot {
  cursor: pointer;
}

.sealed {
  --light: 0.52;
}

.open {
  --light: 0.9;
  --window: var(--lamp);
}

.closed {
  --rich: 58%;
  --neon: #ffd166;
  --window: #fff0b3;
}

.fresh path {
  animation: regain 1.8s 0.3s backwards;
}

@keyframes regain {
  from {
    fill: #3b3e44;
  }
}

.ground {
  fill: hsl(var(--hue) calc(var(--rich) * 0.7) calc(33% * var(--light) + 6%));
}

.chosen .ground {
  stroke: var(--lamp);
  stroke-width: 3;
  stroke-linejoin: round;
}

.top {
  fill: hsl(var(--hue) var(--rich) calc(66% * var(--light)));
}

.left {
  fill: hsl(var(--hue) var(--rich) calc(44% * var(--light)));
}

.right {
  fill: hsl(calc(var(--hue) + 12) var(--rich) calc(25% * var(--light)));
}

.window {
  fill: var(--window);
}

.neon {
  fill: var(--neon, hsl(var(--hue) var(--rich) calc(58% * var(--light))));
}

.iron {
  fill: none;
  stroke: hsl(var(--hue) var(--rich) calc(78% * var(--light)));
  stroke-width: 1.4;
  stroke-linejoin: round;
}

.smoke {
  fill: #c9ccd2;
  opacity: 0.16;
}
</style>
