<script setup lang="ts">
import type { Room } from '@shared/cave/cave'
import type { ColdView } from '@shared/games/cold/view'
import { computed } from 'vue'
import { roadWidthOf } from '../../../scene/flat/paint-streets'
import { pathThrough } from '../../../scene/geometry'
import type { Layout } from './layout'

/** `aim` is the path of the round, while it is aimed. */
const { view, plan, aim } = defineProps<{ view: ColdView; plan: Layout; aim: readonly Room[] | null }>()

const shot = computed(() => {
  const path = aim ?? view.shot?.path ?? []
  const stop = view.shot?.stoppedAt
  const flown = stop ? path.slice(0, path.indexOf(stop) + 1) : path
  return flown.length > 0 ? pathThrough([view.room, ...flown].map((room) => plan.rooms[room - 1]!)) : null
})
</script>

<template>
  <svg
    v-if="shot"
    :class="{ fired: view.shot }"
    :style="{ '--road': `${roadWidthOf(plan)}px` }"
    data-shot
    aria-hidden="true"
  >
    <path :d="shot" class="casing" pathLength="1" />
    <path :d="shot" class="round" pathLength="1" />
  </svg>
</template>

<style scoped>
path {
  fill: none;
  stroke-linecap: round;
  stroke-linejoin: round;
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
