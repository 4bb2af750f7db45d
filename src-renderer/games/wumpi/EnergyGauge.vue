<script setup lang="ts">
import { LOW_ENERGY } from '@shared/games/wumpi/story/facts'
import { RULES } from '@shared/games/wumpi/numbers'
import { computed, ref, watch } from 'vue'

const { energy } = defineProps<{ energy: number }>()

/** The needle's whole sweep: the most that anybody can hold without a kill. */
const FULL = RULES.wumpus.bornMost + RULES.wumpus.restAbove
/** Smaller changes are the ordinary ticking of the night. */
const NOTABLE = 3

const share = computed(() => Math.min(1, energy / FULL))
const change = ref({ by: 0, count: 0 })
watch(
  () => energy,
  (now, before) =>
    Math.abs(now - before) >= NOTABLE && (change.value = { by: now - before, count: change.value.count + 1 }),
)
</script>

<template>
  <div class="fact energy" :class="{ low: energy <= LOW_ENERGY }" :data-energy="energy">
    <h2 class="label">{{ energy <= LOW_ENERGY ? 'Energy low' : 'Energy' }}</h2>
    <div class="dial">
      <svg viewBox="0 0 100 54" aria-hidden="true">
        <path class="track" d="M5 52a45 45 0 0 1 90 0" pathLength="1" />
        <path d="M5 52a45 45 0 0 1 90 0" pathLength="1" :stroke-dasharray="`${share} 1`" />
        <path class="notches" d="M5 52a45 45 0 0 1 90 0" pathLength="100" />
      </svg>
      <p>{{ energy }}</p>
      <span
        v-if="change.count"
        :key="change.count"
        :data-change="`${change.by > 0 ? '+' : '−'}${Math.abs(change.by)}`"
        aria-hidden="true"
      />
    </div>
  </div>
</template>

<style scoped>
.energy {
  flex: none;
  align-items: center;
  color: var(--lamp);
}

.low,
.low h2 {
  color: var(--danger-text);
}

h2 {
  white-space: nowrap;
}

.dial {
  position: relative;
  width: clamp(5.25rem, 16cqi, 6.5rem);
  margin: auto 0;
}

svg {
  display: block;
  fill: none;
  stroke: currentColor;
  stroke-width: 8;
}

.track {
  stroke: var(--line);
}

.notches {
  stroke: var(--panel);
  stroke-dasharray: 0 9 1 0;
  stroke-width: 10;
}

p {
  position: absolute;
  inset: auto 0 0;
  font: 500 clamp(1.5rem, 4.6cqi, 1.9rem) / 1 var(--font-label);
  text-align: center;
}

span::before {
  content: attr(data-change);
  position: absolute;
  top: 0;
  right: -0.4rem;
  color: var(--text);
  font: 500 1rem/1 var(--font-label);
  opacity: 0;
  animation: drift 1.4s ease-in;
}

@keyframes drift {
  from {
    opacity: 1;
    translate: 0 0.4rem;
  }
}

.phone .dial {
  width: 4.4rem;
}

.phone p {
  font-size: 1.3rem;
}
</style>
