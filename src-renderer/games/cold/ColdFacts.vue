<script setup lang="ts">
import { clueMeaning } from '@shared/games/cold/story/clues'
import { COLD_OUTCOME_NAMES } from '@shared/games/cold/story/story'
import { hasSlipped, slipText } from '@shared/games/cold/story/slips'
import { listOf } from '@shared/base/text'
import { computed } from 'vue'
import FactsFrame from '../../play/FactsFrame.vue'
import { groupsAt, isStatement, type Board } from './board'
import { heardText } from './plan/room-face'

const { board } = defineProps<{ board: Board }>()

const warnings = computed(() => {
  const { room, loud, warnings } = board.view
  return loud.includes(room) ? 'too loud to tell' : heardText(warnings)
})

const announcement = computed(() => {
  const { view } = board
  if (hasSlipped(view)) return slipText(view)
  if (view.outcome) return `${COLD_OUTCOME_NAMES[view.outcome]}.`
  const statement = groupsAt(board, view.room).find(isStatement)?.clues[0]
  return [
    `Room ${view.room}. Exits ${listOf(view.exits)}. Next door: ${warnings.value}.`,
    statement && `A ${statement.doubtful ? 'cop' : 'witness'} says: ${clueMeaning(view, statement)}`,
    board.lairs.length <= 6 && `He may be in ${listOf(board.lairs, 'or') || 'no room'}, by your marks.`,
    'One round.',
  ]
    .filter(Boolean)
    .join(' ')
})
</script>

<template>
  <FactsFrame class="cold-facts" :room="board.view.room" :outcome="board.view.outcome" :announcement>
    <slot />
    <div class="fact news">
      <h2 class="label">{{ board.view.outcome ? 'Outcome' : 'Next door' }}</h2>
      <p>
        {{
          hasSlipped(board.view)
            ? 'A slip'
            : board.view.outcome
              ? COLD_OUTCOME_NAMES[board.view.outcome]
              : warnings
        }}
      </p>
    </div>
  </FactsFrame>
</template>

<style scoped>
/* Lower than a classic case's, to leave the height to the plan. */
.cold-facts.facts {
  flex: 1 1 18rem;
  min-width: 0;
  min-height: 3.6rem;
}

.cold-facts.facts :deep(.fact) {
  justify-content: center;
  gap: 0;
  padding: 0.2rem 0.5rem;
}

.cold-facts :deep(.fact.room) {
  width: 3.6rem;
}

.cold-facts :deep(.fact.room p) {
  margin: 0;
  font-size: 1.9rem;
}

.cold-facts :deep(.exits h2) {
  display: none;
}

.cold-facts :deep(.exits button) {
  padding-top: 0.1rem;
}

.cold-facts :deep(.exits b) {
  font-size: 1.15rem;
}

.news h2 {
  letter-spacing: 0.1em;
  white-space: nowrap;
}

.news p {
  color: var(--lamp);
  font: 400 clamp(0.8125rem, 2.1cqi, 1.1rem) / 1.15 var(--font-label);
}

.news p::first-letter {
  text-transform: uppercase;
}
</style>
