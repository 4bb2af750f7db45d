<script setup lang="ts">
import type { TurningPoint } from '@shared/games/classic/detective/findings'

defineProps<{ point: TurningPoint }>()

/** Each has a shape of its own, so that the chart does not rest on colour. */
const SHAPES: Record<TurningPoint, string> = {
  'needless-risk': 'M12 3l10 18H2zM12 10v5M12 18v.1',
  'sure-shot-passed': 'M12 5a7 7 0 1 0 0 14 7 7 0 0 0 0-14zM12 2v6M12 16v6M2 12h6M16 12h6',
  'forced-gamble': 'M4 4h16v16H4zM8.5 8.5v.1M12 12v.1M15.5 15.5v.1',
}
</script>

<template>
  <svg class="turning-sign" :class="point" viewBox="0 0 24 24" aria-hidden="true">
    <path :d="SHAPES[point]" />
  </svg>
</template>

<style scoped>
.turning-sign {
  flex: none;
  width: 1.25rem;
  height: 1.25rem;
  fill: none;
  stroke: var(--text);
  stroke-width: 2;
  stroke-linecap: round;
  stroke-linejoin: round;
}

.needless-risk {
  stroke: var(--danger-text);
}

.forced-gamble {
  stroke: var(--accent);
}
</style>
