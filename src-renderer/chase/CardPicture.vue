<script setup lang="ts">
import type { Species } from '@shared/lan/terms'
import MugShot from '../match/MugShot.vue'

/** Each face stands on a corner of the plan. `x` and `y` are percentages. */
defineProps<{ faces: readonly { species: Species; x: number; y: number; lit?: boolean; dead?: boolean }[] }>()
</script>

<template>
  <div class="card-picture" aria-hidden="true">
    <svg viewBox="0 0 200 100" preserveAspectRatio="none">
      <path
        class="alleys"
        d="M100 18 146 38 128 76H72L54 38zM100 18V-5M146 38 180 26 205 60M128 76 150 105M72 76 50 105M54 38 20 26-5 60M20 26 40-5M180 26 160-5"
      />
      <slot />
    </svg>
    <MugShot
      v-for="{ x, y, ...face } in faces"
      :key="x"
      v-bind="face"
      :style="{ left: `${x}%`, top: `${y}%` }"
    />
  </div>
</template>

<style scoped>
.card-picture {
  --mug: 30cqh;
  position: relative;
  height: 100%;
  overflow: hidden;
  background: radial-gradient(ellipse at center, var(--raised), var(--night));
  container-type: size;
}

.card-picture > :first-child {
  width: 100%;
  height: 100%;
}

.alleys {
  fill: none;
  stroke: var(--edge);
  stroke-width: 1.5;
}

.mug-shot {
  position: absolute;
  translate: -50% -50%;
}
</style>
