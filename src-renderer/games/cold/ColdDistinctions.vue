<script setup lang="ts">
import { clockText } from '@shared/base/text'
import { COLD_OUTCOME_NAMES } from '@shared/games/cold/story/story'
import type { ColdSheet } from '@shared/games/cold/play/sheet'
import { lapsesOf } from '@shared/games/cold/play/result'
import { computed } from 'vue'
import ClueIcon from './ClueIcon.vue'

const { sheet } = defineProps<{ sheet: ColdSheet }>()

const won = computed(() => sheet.view.outcome === 'won')
const distinctions = computed(() => {
  const guesses = sheet.verdict?.guesses
  return [
    { earned: true, text: 'Closed' },
    {
      earned: guesses === 0,
      text: sheet.verdict ? lapsesOf(sheet, sheet.verdict).join(', ') || 'No guess' : 'Checking…',
    },
    { earned: guesses === 0 && !sheet.assisted, text: sheet.assisted ? 'With help' : 'No help' },
  ]
})
</script>

<template>
  <section class="cold-distinctions" :class="{ won }" aria-label="Result">
    <header>
      <h2 class="title">{{ COLD_OUTCOME_NAMES[sheet.view.outcome!] }}</h2>
      <p><span class="sr-only">Time: </span>{{ clockText(sheet.worked) }}</p>
    </header>
    <ul v-if="won">
      <li
        v-for="({ earned, text }, place) in distinctions"
        :key="place"
        :class="{ earned }"
        :style="{ '--place': place }"
      >
        <ClueIcon v-if="earned" icon="empty" />{{ text }}
      </li>
    </ul>
  </section>
</template>

<style scoped>
.cold-distinctions {
  display: grid;
  flex: none;
  overflow: clip;
  gap: 0.5rem;
  padding: 0.5rem 0.6rem 0.6rem;
  border: 1px solid var(--line);
  background: var(--panel);
}

header {
  display: flex;
  align-items: baseline;
  justify-content: space-between;
  gap: 0.5rem;
}

h2 {
  color: var(--danger-text);
  font-size: 1.35rem;
}

.won h2 {
  color: var(--lamp);
}

p {
  font: 400 1.1rem var(--font-label);
}

ul {
  display: flex;
  gap: 0.35rem;
}

li {
  display: flex;
  flex: auto;
  align-items: center;
  justify-content: center;
  gap: 0.25em;
  padding: 0.25em 0.1em;
  border: 1px dashed var(--edge);
  border-radius: 0.2em;
  color: var(--muted);
  font: 500 clamp(0.75rem, 1.1vw, 1rem) / 1.25 var(--font-label);
  letter-spacing: 0.04em;
  text-transform: uppercase;
  text-align: center;
}

.earned {
  border: 3px double;
  color: var(--lamp);
  rotate: -3deg;
  animation: stamp 0.2s calc(0.9s + var(--place) * 0.35s) ease-in backwards;
}

@keyframes stamp {
  from {
    opacity: 0;
    scale: 1.6;
  }
}

.phone .cold-distinctions {
  gap: 0.3rem;
  padding-block: 0.3rem 0.5rem;
  border-width: 1px 0 0;
}
</style>
