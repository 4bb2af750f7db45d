<script setup lang="ts">
import { clockText } from '@shared/base/text'
import { scoreText } from '@shared/games/turf/story/facts'
import type { Score } from '@shared/games/turf/terms'

defineProps<{ score: Score; left: number }>()

const LAST_CALL_MS = 30_000
</script>

<template>
  <div class="turf-score">
    <p role="img" :aria-label="scoreText(score)" :data-score="`${score.human} ${score.wumpus}`">
      <span class="label">Police</span><b>{{ score.human }}</b><b>{{ score.wumpus }}</b
      ><span class="label">Mob</span>
    </p>
    <p role="timer" :class="{ trouble: left > 0 && left < LAST_CALL_MS }">{{ clockText(left) }}</p>
  </div>
</template>

<style scoped>
.turf-score,
p {
  display: flex;
  align-items: center;
  gap: 0.4rem;
  white-space: nowrap;
}

.turf-score {
  flex: 1;
  justify-content: center;
  gap: clamp(0.5rem, 2vw, 2rem);
  font: 500 1.4rem/1.25 var(--font-label);
}

b {
  min-width: 2.1rem;
  background: var(--raised);
  color: var(--lamp);
  font-weight: 500;
  text-align: center;
}

.phone .label {
  letter-spacing: 0.02em;
}

.phone .turf-score,
.phone p {
  gap: 0.25rem;
  font-size: 1.2rem;
}

.phone b {
  min-width: 1.6rem;
}
</style>
