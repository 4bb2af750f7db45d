<script setup lang="ts">
import type { MarkChange } from '@shared/games/cold/marks'
import { clueMeaning } from '@shared/games/cold/story/clues'
import { testimonyOf } from '@shared/games/cold/story/witnesses'
import { computed, useTemplateRef, watch } from 'vue'
import type { Board, ClueGroup } from './board'
import ClueIcon from './ClueIcon.vue'
import CrossOffRest from './CrossOffRest.vue'
import type { Highlights } from './highlights'
import { judging } from './pencil'
import PinLetter from './PinLetter.vue'
import { remainderText } from './remainder'

const { board, group, highlights } = defineProps<{
  board: Board
  group: ClueGroup
  highlights: Highlights
  live?: boolean
  /** With one line of the witness's words, or none once it is used up. */
  brief: boolean
}>()
defineEmits<{ mark: [...changes: MarkChange[]] }>()

const clue = computed(() => group.clues[0]!)
const testimony = computed(() => testimonyOf(board.view, clue.value))
const verdict = computed(() => board.marks.cops[group.at!])
const letter = computed(() => highlights.letterOf(group.id))
const related = computed(() => highlights.related.includes(group))

const remainder = computed(() => remainderText(board, clue.value))

const card = useTemplateRef('card')
watch(
  () => related.value || letter.value !== null,
  (lit) => {
    const list = card.value?.parentElement
    if (!lit || !list || list.matches(':hover')) return
    // Only the list: scrollIntoView would move the plan too, on a page that is zoomed in.
    const { offsetTop, offsetHeight } = card.value!
    list.scrollTop = Math.min(
      offsetTop,
      Math.max(list.scrollTop, offsetTop + offsetHeight - list.clientHeight),
    )
  },
)
</script>

<template>
  <li
    ref="card"
    class="statement"
    :class="[group.status, { related, held: letter }]"
    :data-statement="group.at"
    :data-status="group.status"
    @pointerenter="highlights.pointAtClue(group.id)"
    @pointerleave="highlights.pointAtClue(null)"
    @focusin="highlights.pointAtClue(group.id)"
    @focusout="highlights.pointAtClue(null)"
    @mousedown.prevent
  >
    <button
      class="body"
      :aria-pressed="highlights.isPinned(group.id)"
      data-repeatable
      @click="highlights.togglePin(group.id)"
    >
      <span class="source">
        <ClueIcon :icon="clue.doubtful ? (verdict ?? 'cop') : 'witness'" />
        <span class="sr-only">{{ clue.doubtful ? 'The cop' : 'The witness' }} in </span>
        <b>{{ group.at }}</b>
        <PinLetter v-if="letter" :letter />
      </span>
      <span class="text">
        <span class="meaning" :class="{ false: verdict === 'bought' }">{{
          clueMeaning(board.view, clue)
        }}</span>
        <span v-if="remainder" class="remainder">{{ remainder }}</span>
        <span v-if="group.status === 'used'" class="sr-only">Used up.</span>
        <span
          v-if="!brief || group.status !== 'used'"
          class="words"
          :class="{ ellipsis: brief }"
          :title="brief ? testimony.words : undefined"
          >{{ testimony.name }}: “{{ testimony.words }}”</span
        >
      </span>
    </button>
    <CrossOffRest v-if="live" class="rest" :board :clue @mark="(...changes) => $emit('mark', ...changes)">
      Cross off the rest
    </CrossOffRest>
    <div v-if="clue.doubtful" class="verdicts" role="group" :aria-label="`The cop in ${group.at}`">
      <button
        v-for="choice in ['honest', 'bought'] as const"
        :key="choice"
        :aria-pressed="verdict === choice"
        :disabled="!live"
        @click="$emit('mark', judging(board, group.at!, choice))"
      >
        <ClueIcon :icon="choice" />{{ choice }}
      </button>
      <b v-if="board.truth?.boughtCop === group.at" class="trouble">He lied</b>
    </div>
  </li>
</template>

<style scoped>
.statement {
  position: relative;
  border-bottom: 1px solid var(--line);
}

.statement:hover,
.held {
  background: #fff8e6;
}

.related {
  background: #f7d998;
  box-shadow: inset 4px 0 #6e4300;
}

.body {
  display: flex;
  gap: 0.45rem;
  width: 100%;
  padding: 0.35rem 0.5rem;
  outline-offset: -2px;
  text-align: left;
}

.source {
  display: flex;
  flex: none;
  flex-wrap: wrap;
  place-content: start space-between;
  align-items: center;
  gap: 0.15rem 0;
  width: 2rem;
  font: 500 0.875rem/1.25 var(--font-label);
}

.source b {
  font-weight: 500;
}

.text {
  display: grid;
  gap: 0.1rem;
  min-width: 0;
  overflow-wrap: anywhere;
}

.meaning {
  font: 400 0.9375rem/1.2 var(--font-label);
}

.false {
  text-decoration: line-through;
}

.remainder {
  color: var(--accent);
  font: 500 0.875rem/1.2 var(--font-label);
}

.words {
  color: var(--muted);
  font: 0.75rem/1.25 var(--font-story);
}

.used .body {
  color: #655f52;
}

.used .meaning {
  font-size: 0.8125rem;
}

.contradicted {
  box-shadow: inset 4px 0 var(--danger);
}

.contradicted .remainder {
  color: var(--danger-text);
}

.rest.rest {
  min-height: 1.5rem;
  margin: 0 0 0.35rem 2.95rem;
}

.verdicts {
  display: flex;
  align-items: center;
  gap: 0.3rem;
  padding: 0 0.5rem 0.35rem 2.95rem;
  font: 400 0.75rem/1.2 var(--font-label);
  letter-spacing: 0.08em;
  text-transform: uppercase;
}

.verdicts button {
  display: flex;
  align-items: center;
  gap: 0.25rem;
  min-height: 1.5rem;
  padding: 0 0.4rem;
  border: 1px solid var(--edge);
  letter-spacing: inherit;
  text-transform: inherit;
}

.verdicts [aria-pressed='true'] {
  background: var(--ink);
  color: var(--paper);
}

@media (54rem <= width < 64rem) {
  .meaning {
    font-size: 0.875rem;
  }

  .statement + .statement .words {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
}
</style>
