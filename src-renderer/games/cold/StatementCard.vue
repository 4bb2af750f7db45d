<script setup lang="ts">
import { figuresOf } from '@shared/games/cold/forms/drawing'
import type { Lesson } from '@shared/games/cold/forms/lessons'
import type { MarkChange } from '@shared/games/cold/marks'
import { clueGist, clueLabel, clueMeaning } from '@shared/games/cold/story/clues'
import { computed, useTemplateRef, watch } from 'vue'
import { face } from '../../shell/face'
import { copSignOf, type Board, type ClueGroup } from './board'
import ClueIcon from './ClueIcon.vue'
import ClueSign from './ClueSign.vue'
import CrossOffRest from './CrossOffRest.vue'
import type { Highlights } from './highlights'
import { judging } from './pencil'
import FormLesson from './pictures/FormLesson.vue'
import { remainderText } from './remainder'

const { board, group, highlights } = defineProps<{
  board: Board
  group: ClueGroup
  highlights: Highlights
  live?: boolean
  /** What its form has to say for itself, and whether that is open. */
  lesson: Lesson | null
  explained: boolean
}>()
defineEmits<{ mark: [...changes: MarkChange[]]; explain: [open: boolean] }>()

const clue = computed(() => group.clues[0]!)
const figures = computed(() => figuresOf(board.view.district.cave, clue.value))
const verdict = computed(() => board.marks.cops[group.at!])
const held = computed(() => highlights.isHeld(group.id))
const related = computed(() => highlights.related.includes(group))
const remainder = computed(() => remainderText(board, clue.value))

const card = useTemplateRef('card')
watch(
  () => related.value || held.value,
  (lit) => {
    const list = card.value?.parentElement
    if (!lit || !list || (!face.phone && list.matches(':hover'))) return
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
    :class="[group.status, { related, held }]"
    :data-statement="group.at ?? 'by-law'"
    :data-status="group.status"
    @pointerenter="highlights.hoverOverClue(group.id)"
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
        <ClueSign
          v-for="({ sign }, i) in figures"
          :key="i"
          class="sign"
          :group
          :sign
          :cop="copSignOf(board, group)"
        />
        <span class="ellipsis">{{ clueLabel(board.view, clue) }}</span>
      </span>
      <span class="meaning" :class="{ false: verdict === 'bought' }" aria-hidden="true">{{
        clueGist(board.view, clue)
      }}</span>
      <span class="sr-only">{{ clue.doubtful ? ', a cop' : '' }}: {{ clueMeaning(board.view, clue) }}</span>
      <span v-if="remainder" class="remainder">{{ remainder }}</span>
      <span v-if="group.status === 'used'" class="sr-only">Used up.</span>
    </button>
    <button
      v-if="lesson && !explained"
      class="explain"
      :aria-label="`Explain: ${lesson.title}`"
      @click="$emit('explain', true)"
    >
      ?
    </button>
    <FormLesson v-if="lesson && explained" :lesson :tone="group.tone" @close="$emit('explain', false)" />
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

.statement:hover:not(.phone *),
.held {
  background: #fff8e6;
}

.related {
  background: #f7d998;
  box-shadow: inset 4px 0 #6e4300;
}

.body {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 0.1rem;
  width: 100%;
  padding: 0.35rem 0.5rem;
  outline-offset: -2px;
  text-align: left;
}

.source {
  display: flex;
  align-items: center;
  gap: 0.45rem;
  color: var(--muted);
  font: 400 0.8125rem/1.25 var(--font-label);
}

.statement:has(.explain) .source {
  padding-right: 1.4rem;
}

.sign {
  margin: 1.5px;
  font-size: 0.875rem;
}

.explain {
  position: absolute;
  top: 0.3rem;
  right: 0.3rem;
  width: 1.5rem;
  height: 1.5rem;
  border: 1px solid var(--edge);
  border-radius: 50%;
  font: 500 0.8125rem/1 var(--font-label);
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

.used .body {
  color: #655f52;
}

.used .sign {
  opacity: 0.72;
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
  margin: 0 0 0.35rem 0.5rem;
}

.verdicts {
  display: flex;
  align-items: center;
  gap: 0.3rem;
  padding: 0 0.5rem 0.35rem;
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
}

.phone .held {
  box-shadow: inset 4px 0 var(--ink);
}

.phone .body:active {
  background: #fff8e6;
}

.phone .statement:has(.explain) .body {
  padding-right: 44px;
}

.phone .explain {
  top: 0;
  right: 0;
  border: 0;
  background: radial-gradient(circle, #0000 11px, var(--edge) 11.5px 12px, #0000 12.5px);
}

.phone .verdicts button {
  flex: 1;
  justify-content: center;
}
</style>
