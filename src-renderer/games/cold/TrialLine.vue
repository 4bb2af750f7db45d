<script setup lang="ts">
import { capitalised } from '@shared/base/text'
import type { ColdSheet } from '@shared/games/cold/play/sheet'
import { clueGist, clueLabel } from '@shared/games/cold/story/clues'
import { claimOf, refutationOf } from '@shared/games/cold/story/trial'
import { computed } from 'vue'
import { runCommand } from '../../shell/commands'
import KeyCap from '../../shell/KeyCap.vue'
import { trialClashesOn, type Board } from './board'

const { board, trial } = defineProps<{ board: Board; trial: NonNullable<ColdSheet['trial']> }>()

const clash = computed(() => trialClashesOn(board)[0]?.clues[0])
const refutation = computed(() => clash.value && refutationOf(trial))
</script>

<template>
  <div class="trial-line" role="group" aria-label="Trial pencil">
    <strong>Suppose</strong>
    <p class="ellipsis" :class="{ trouble: clash }" role="status">
      <template v-if="clash"
        >It breaks a clue:
        {{ clash.at ? `${clueLabel(board.view, clash)}.` : clueGist(board.view, clash) }}</template
      >
      <template v-else-if="trial.premise">{{ capitalised(claimOf(trial.premise)) }}. What follows?</template>
      <template v-else>Make a mark, and see what follows.</template>
    </p>
    <button v-if="refutation" class="btn small primary" @click="runCommand('refute')">
      So {{ refutation }}<KeyCap command="refute" />
    </button>
    <button class="btn small" @click="runCommand('keep')">Keep<KeyCap command="keep" /></button>
    <button class="btn small" @click="runCommand('discard')">Discard<KeyCap command="discard" /></button>
  </div>
</template>

<style scoped>
.trial-line {
  display: flex;
  flex: 1 1 0;
  min-width: 0;
  align-items: center;
  gap: 0.3rem;
  font: 400 0.875rem/1.3 var(--font-label);
  white-space: nowrap;
}

strong {
  padding: 0.25rem 1.1rem 0.25rem 0.6rem;
  background: var(--trial);
  clip-path: polygon(0 0, calc(100% - 0.7rem) 0, 100% 50%, calc(100% - 0.7rem) 100%, 0 100%);
  color: #fff;
  font-weight: 500;
  letter-spacing: 0.12em;
  text-transform: uppercase;
}

p {
  flex: 1 1 0;
}

.btn {
  padding-inline: 0.45em;
  letter-spacing: 0.04em;
}

.primary {
  letter-spacing: 0;
  text-transform: none;
}

@media (width < 64rem) {
  .trial-line :deep(kbd) {
    display: none;
  }
}

@media (width < 38rem) {
  strong {
    display: none;
  }
}

.phone .trial-line {
  flex: none;
  flex-wrap: wrap;
  gap: 4px;
  padding: 4px;
  border-left: 4px solid var(--trial);
  background: #0d2140;
  line-height: 1.15;
}

.phone strong {
  display: none;
}

.phone p {
  white-space: normal;
}

.phone .trial-line:has(.primary) p {
  flex-basis: 100%;
}

.phone .primary {
  flex: 1 1 0;
  white-space: normal;
}
</style>
