<script setup lang="ts">
import type { Lesson } from '@shared/games/cold/forms/lessons'
import type { Kind } from '@shared/games/cold/terms'
import { computed } from 'vue'
import { pathThrough } from '../../../scene/geometry'
import RoomToken from './RoomToken.vue'

const { shape, kinds } = defineProps<{
  shape: Lesson['picture']['shape']
  kinds: readonly Kind[]
  tone: string
}>()

const WIDTH = 90
const height = computed(() => (shape === 'row' ? 28 : 64))
const onCircle = (turns: number) => ({
  x: WIDTH / 2 + 32 * Math.sin(turns * 2 * Math.PI),
  y: (shape === 'ring' ? 34 : 37) - (shape === 'ring' ? 23 : 26) * Math.cos(turns * 2 * Math.PI),
})
const places = computed(() =>
  kinds.map((_, i) => {
    if (shape === 'row') return { x: 10 + (i * (WIDTH - 20)) / (kinds.length - 1), y: 14 }
    if (shape === 'ring') return onCircle(i / kinds.length)
    return i === 0 ? { x: WIDTH / 2, y: 38 } : onCircle((i - 1) / 3)
  }),
)
const line = computed(() => {
  const [hub, ...others] = places.value
  if (shape === 'star') return others.map((place) => pathThrough([hub!, place])).join('')
  return `${pathThrough(places.value)}${shape === 'ring' ? 'z' : ''}`
})
</script>

<template>
  <span class="lesson-map" :style="{ width: `${WIDTH}px`, height: `${height}px`, color: tone }">
    <svg :width="WIDTH" :height><path :d="line" :class="shape" /></svg>
    <RoomToken
      v-for="({ x, y }, i) in places"
      :key="i"
      class="token"
      :kind="kinds[i]!"
      :style="{ left: `${x}px`, top: `${y}px` }"
    />
  </span>
</template>

<style scoped>
.lesson-map {
  position: relative;
  display: block;
}

path {
  fill: none;
  stroke: currentColor;
  stroke-width: 4;
}

.ring {
  fill: currentColor;
  fill-opacity: 0.25;
  stroke-width: 2;
}

.token.token {
  position: absolute;
  translate: -50% -50%;
}
</style>
