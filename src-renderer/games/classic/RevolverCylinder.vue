<script setup lang="ts">
import { ROUNDS } from '@shared/games/classic/terms'
import { useId } from 'vue'

defineProps<{ rounds: number }>()

const STEP = 360 / ROUNDS
const id = useId()
</script>

<template>
  <svg class="cylinder" viewBox="-50 -50 100 100" aria-hidden="true">
    <defs>
      <radialGradient :id="`${id}-steel`" cx="0.4" cy="0.3" r="0.8">
        <stop offset="0" stop-color="#8a909b" />
        <stop offset="0.55" stop-color="#454a54" />
        <stop offset="1" stop-color="#22252b" />
      </radialGradient>
      <radialGradient :id="`${id}-brass`" cx="0.35" cy="0.3" r="0.8">
        <stop offset="0" stop-color="#ffe9b3" />
        <stop offset="0.5" stop-color="#f0b654" />
        <stop offset="1" stop-color="#96621a" />
      </radialGradient>
      <mask :id="`${id}-flutes`">
        <circle r="48" fill="#fff" />
        <circle
          v-for="flute in ROUNDS"
          :key="flute"
          cy="-53"
          r="12.5"
          :transform="`rotate(${(flute + 0.5) * STEP})`"
        />
      </mask>
    </defs>
    <g class="drum" :style="{ rotate: `${(rounds - ROUNDS) * STEP}deg` }">
      <g :mask="`url(#${id}-flutes)`">
        <circle r="47" :fill="`url(#${id}-steel)`" stroke="#9aa0ab" stroke-width="1.5" />
        <circle r="43.5" fill="none" stroke="#0006" />
      </g>
      <g
        v-for="chamber in ROUNDS"
        :key="chamber"
        :transform="`rotate(${(chamber - 1) * STEP}) translate(0 -27)`"
      >
        <circle r="14" fill="#050506" stroke="#a4aab566" />
        <template v-if="chamber > ROUNDS - rounds">
          <circle r="12.5" :fill="`url(#${id}-brass)`" />
          <circle r="9.3" fill="none" stroke="#7a4d1088" stroke-width="0.8" />
          <circle r="4.3" fill="#d9d4c7" stroke="#6b440e" stroke-width="1.2" />
        </template>
        <path v-else d="M-8 7a10.5 10.5 0 0 0 16 0" fill="none" stroke="#3a3e46" stroke-width="1.5" />
      </g>
      <path
        v-for="tooth in ROUNDS"
        :key="tooth"
        d="M-3-5 0-13 3-5z"
        fill="#a4aab5"
        :transform="`rotate(${(tooth + 0.5) * STEP})`"
      />
      <circle r="6.5" fill="#2a2d34" stroke="#a4aab5" stroke-width="1.5" />
      <circle r="2" fill="#a4aab5" />
    </g>
  </svg>
</template>

<style scoped>
.drum {
  transition: rotate 0.3s cubic-bezier(0.3, 1.5, 0.6, 1);
}
</style>
