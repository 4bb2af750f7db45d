<script setup lang="ts">
import { actionText } from '@shared/chase/story/facts'
import type { OwnView } from '@shared/chase/view'
import { useTimeLeft } from '../match/clock'

const { me } = defineProps<{ me: OwnView | null }>()

const left = useTimeLeft(() => me?.waitMs, 100)
</script>

<template>
  <div class="wait-bar" :class="{ waiting: left > 0 || !me }" :data-waiting="left > 0">
    <span class="fill" :style="{ scale: `${!me ? 0 : left > 0 ? 1 - left / me.fullWaitMs : 1} 1` }" />
    <p role="timer" aria-label="The wait">
      {{
        left > 0
          ? `${me?.alive ? 'Wait' : 'Back in'} ${(left / 1000).toFixed(1)}`
          : !me
            ? 'Get set'
            : me.resting
              ? 'Resting'
              : 'Your move'
      }}
    </p>
    <p class="held ellipsis" role="status">{{ me?.held ? `Next: ${actionText(me.held)}` : '' }}</p>
  </div>
</template>

<style scoped>
.wait-bar {
  position: relative;
  display: flex;
  align-items: center;
  justify-content: space-between;
  gap: 1rem;
  height: 1.75rem;
  padding: 0.25rem 0.6rem 0;
  border: 1px solid var(--line);
  border-top: 0;
  background: var(--raised);
  color: var(--lamp);
  font: 500 0.8125rem/1.2 var(--font-label);
  letter-spacing: 0.14em;
  text-transform: uppercase;
  white-space: nowrap;
}

.waiting {
  color: var(--muted);
}

.held {
  color: var(--text);
}

.fill {
  position: absolute;
  inset: 0 0 auto;
  height: 0.3rem;
  background: currentColor;
  transform-origin: left;
}
</style>
