<script setup lang="ts">
import { lessonOf } from '@shared/games/cold/forms/forms'
import type { MarkChange } from '@shared/games/cold/marks'
import { computed, shallowRef, useTemplateRef, watch } from 'vue'
import { useSettings } from '../../bridge/settings'
import { face } from '../../shell/face'
import { isStatement, isUsedUp, type Board, type ClueGroup } from './board'
import type { Highlights } from './highlights'
import StatementCard from './StatementCard.vue'

/** A `quiet` list explains nothing unasked, to leave room for a hint. */
const { board, highlights, live, quiet } = defineProps<{
  board: Board
  highlights: Highlights
  live?: boolean
  quiet?: boolean
}>()
defineEmits<{ mark: [...changes: MarkChange[]] }>()

const isSpent = (group: ClueGroup) => group.at !== board.view.room && isUsedUp(board, group)

/** These go to the foot of the list, but only at the next move, so that nothing slides from under the pointer. */
const filedAway = shallowRef<number[]>([])
watch(
  () => board.view.turn,
  () => (filedAway.value = board.groups.filter(isSpent).map(({ id }) => id)),
  { immediate: true },
)
const isFiled = (group: ClueGroup) => filedAway.value.includes(group.id) && group.status === 'used'
const rankOf = (group: ClueGroup) => (highlights.isArgued(group.id) ? 0 : isFiled(group) ? 2 : 1)
const statements = computed(() =>
  board.groups.filter(isStatement).sort((a, b) => rankOf(a) - rankOf(b) || b.id - a.id),
)

const settings = useSettings()
const lessonFor = ({ clues }: ClueGroup) => lessonOf(clues[0]!)
const asked = shallowRef<number | null>(null)
/** One form is explained at a time: the one that was asked about, or else the first that is new to the player. */
const explained = computed(() => {
  const isNew = (group: ClueGroup) => !settings.values.formsMet.includes(lessonFor(group)?.id ?? '')
  const unmet = statements.value.find((group) => lessonFor(group) && isNew(group) && !isFiled(group))
  return asked.value ?? (live && !quiet ? unmet?.id : null)
})
function explain(group: ClueGroup, open: boolean) {
  asked.value = open ? group.id : null
  if (!open) settings.change({ formsMet: [...new Set([...settings.values.formsMet, lessonFor(group)!.id])] })
}
const copsMet = computed(() => board.view.witnesses.filter(({ cop }) => cop).length)

const list = useTemplateRef('list')
watch(
  () => statements.value[0]?.id,
  () => list.value?.scrollTo({ top: 0 }),
)
</script>

<template>
  <section class="statement-list paper" :class="{ quiet }" aria-label="Statements">
    <header>
      <h2 class="label">Statements</h2>
      <button v-if="highlights.anyPinned && !face.phone" class="unpin" @click="highlights.unpinAll">
        Unpin all
      </button>
      <p v-if="board.view.cops > 0" class="cops">
        {{ copsMet }} of {{ board.view.cops }} cops met. One is bought.
      </p>
    </header>
    <slot />
    <ul v-if="statements.length > 0" ref="list">
      <StatementCard
        v-for="group in statements"
        :key="group.id"
        :board
        :group
        :highlights
        :live
        :lesson="lessonFor(group)"
        :explained="explained === group.id"
        @explain="explain(group, $event)"
        @mark="(...changes) => $emit('mark', ...changes)"
      />
    </ul>
    <p v-else class="none muted">Nobody has talked yet.</p>
  </section>
</template>

<style scoped>
.statement-list {
  display: flex;
  /* It gives way before a hint does. */
  flex: 0 1000 auto;
  flex-direction: column;
  min-height: 3.5rem;
}

header {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  justify-content: space-between;
  margin: 0 0.5rem;
  border-bottom: 3px double var(--edge);
}

h2,
.unpin {
  line-height: 1.6rem;
}

.unpin {
  color: var(--accent);
  font-size: 0.75rem;
  text-decoration: underline;
}

.cops {
  flex-basis: 100%;
  margin-top: -0.2rem;
  font: 400 0.8125rem/1.4 var(--font-label);
}

ul {
  position: relative;
  overflow-y: auto;
}

.none {
  padding: 0.35rem 0.5rem;
  font: 0.8125rem var(--font-story);
}

@media (height < 44rem) {
  .quiet h2 {
    display: none;
  }
}

/* The sheet is its paper and its heading. */
.phone .statement-list {
  flex: 1 1 0;
  min-height: 0;
  background: none;
  box-shadow: none;
}

.phone header {
  flex-wrap: nowrap;
  border: 0;
}

.phone h2 {
  display: none;
}

.phone .statement-list > :slotted(button) {
  flex: none;
  margin: 0.25rem 0.5rem;
}

.phone .cops {
  margin: 0;
}

.phone ul {
  overscroll-behavior: contain;
}
</style>
