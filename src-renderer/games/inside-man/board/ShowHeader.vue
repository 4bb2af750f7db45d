<script setup lang="ts">
import { NIGHTS, POINTS_TO_WIN } from '@shared/games/inside-man/numbers'
import { computed } from 'vue'
import { face } from '../../../shell/face'
import type { Show } from '../show'
import TallyMarks from './TallyMarks.vue'

const { show } = defineProps<{ show: Show; secondsLeft: number | null }>()

const RAIDS = ['Raid 1', 'Raid 2', 'Raid 3']
const WORDS = ['scored', 'missed'] as const
const title = computed(() => {
  if (show.rooms.length > 0) return `Night ${show.night}${face.phone ? '/' : ' of '}${NIGHTS}`
  return show.step === 'accuse' ? 'Who is it?' : 'The verdict'
})
</script>

<template>
  <header class="show-header">
    <h1 class="title ellipsis">{{ title }}</h1>
    <p class="score">
      <span class="chances">
        <TallyMarks :marks="show.points.slice(0, NIGHTS)" :names="RAIDS" :words="WORDS" />
        <small>{{ face.phone ? '+' : '+ naming' }}</small>
        <TallyMarks :marks="show.points.slice(NIGHTS)" :names="['The naming']" :words="WORDS" />
      </span>
      <small>{{ POINTS_TO_WIN }} points win</small>
    </p>
    <p
      v-if="secondsLeft !== null"
      class="clock"
      :class="{ late: secondsLeft <= 5 }"
      role="timer"
      aria-label="Seconds left"
    >
      {{ secondsLeft }}
    </p>
    <slot />
  </header>
</template>

<style scoped>
.show-header {
  display: flex;
  align-items: center;
  gap: 0.8em;
  min-width: 0;
  min-height: 2.6em;
}

h1 {
  flex: 1;
  font-size: 1.9em;
}

.score {
  --ticked: var(--lamp);
  --tick: #0a0b0d;
  display: flex;
  flex-direction: column;
  align-items: center;
  gap: 0.15em;
  font: 400 1.45em/1 var(--font-label);
}

.chances {
  display: flex;
  align-items: center;
  gap: 0.2em;
}

small {
  color: var(--muted);
  font-size: max(0.65em, 12px);
  letter-spacing: 0.04em;
  text-transform: uppercase;
  white-space: nowrap;
}

.clock {
  min-width: 1.7em;
  border: 0.05em solid;
  color: var(--lamp);
  font: 500 2.1em/1.15 var(--font-label);
  text-align: center;
}

.late {
  border-color: var(--danger);
  background: var(--danger);
  color: #0a0b0d;
}

.phone .show-header {
  gap: 0.45em;
}

.phone h1,
.phone .score {
  font-size: 1.1em;
}

.phone .clock {
  font-size: 1.6em;
}
</style>
