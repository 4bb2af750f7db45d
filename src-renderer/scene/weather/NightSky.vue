<script setup lang="ts">
import type { Flood } from '../lighting'
import CitySky from './CitySky.vue'

defineProps<{ flood: Flood | null }>()
</script>

<template>
  <div>
    <CitySky class="sky" palette="noir" />
    <CitySky
      v-if="flood"
      class="sky"
      palette="colour"
      :style="flood.done ? undefined : { clipPath: `circle(${flood.radius}px at ${flood.x}px ${flood.y}px)` }"
    />
  </div>
</template>

<style scoped>
.sky {
  position: absolute;
  width: 100%;
  height: 100%;
  background: #0a0b0d;
  /* A layer of its own is painted once, whatever moves in front of it. */
  will-change: transform;
}
</style>
