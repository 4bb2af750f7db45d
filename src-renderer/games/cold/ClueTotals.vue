<script setup lang="ts">
import { listOf } from '@shared/base/text'
import { computed } from 'vue'
import { face } from '../../shell/face'
import type { Board } from './board'
import ClueIcon from './ClueIcon.vue'
import type { Highlights } from './highlights'
import { TOTAL_NAMES } from './pencil'

const { board } = defineProps<{ board: Board; highlights: Highlights }>()

const totals = computed(() =>
  [...board.hazards, 'empty' as const].map((kind) => {
    const group = board.groups.find(({ shape, clues }) => shape === 'total' && clues[0]!.kind === kind)!
    const { found, undecided } = board.standings[group.id]!
    const { count = 0 } = group.clues[0]!
    const left = count - found.length
    const [figure, words] =
      left < 0
        ? [-left, 'too many']
        : kind !== 'wumpus'
          ? [left, `left of ${count}`]
          : left === 0
            ? [`in ${found[0]}`, '']
            : [undecided.length, undecided.length === 1 ? 'place' : 'places']
    // A phone shows the figure without its words, and there are not 18 of him.
    const name = face.phone && kind === 'wumpus' && left > 0 ? 'Hideouts' : TOTAL_NAMES[kind]
    return { ...group, kind, name, figure, words }
  }),
)
</script>

<template>
  <div class="clue-totals" role="group" aria-label="Totals">
    <button
      v-for="{ id, kind, name, status, figure, words } in totals"
      :key="id"
      class="total"
      :class="[status, { held: highlights.isHeld(id) }]"
      :aria-pressed="highlights.isPinned(id)"
      :title="kind === 'wumpus' ? 'Where he may still be, by your marks' : 'How many you have still to find'"
      :aria-description="status === 'contradicted' ? 'Your marks contradict this.' : undefined"
      data-repeatable
      @pointerenter="highlights.hoverOverClue(id)"
      @pointerleave="highlights.pointAtClue(null)"
      @focus="highlights.pointAtClue(id)"
      @blur="highlights.pointAtClue(null)"
      @mousedown.prevent
      @click="highlights.togglePin(id)"
    >
      <span class="name">
        <ClueIcon :icon="kind" />
        <span>{{ name }}{{ status === 'contradicted' ? '!' : '' }}</span>
      </span>
      <span class="count">
        <b>{{ figure }}</b> <span :class="{ 'sr-only': face.phone }">{{ words }}</span>
      </span>
      <span v-if="kind === 'wumpus' && words && board.lairs.length > 0" class="sr-only"
        >: {{ listOf(board.lairs, 'or') }}</span
      >
    </button>
    <slot />
  </div>
</template>

<style scoped>
.clue-totals {
  display: flex;
  flex: none;
  flex-wrap: wrap;
  gap: 0.3rem;
}

.total {
  flex: 1 1 0;
  min-width: 0;
  padding: 0.25rem 0 0.2rem;
  border: 1px solid var(--line);
  background: var(--panel);
  font: 400 0.75rem/1.25 var(--font-label);
  white-space: nowrap;
}

.total:hover:not(.phone *),
.held {
  border-color: var(--lamp);
}

.name {
  display: flex;
  align-items: center;
  justify-content: center;
  gap: 0.2rem;
  color: var(--muted);
  letter-spacing: 0.04em;
  text-transform: uppercase;
}

.name svg {
  color: var(--text);
  font-size: 0.9375rem;
}

b {
  color: var(--lamp);
  font-size: 1.2rem;
  font-weight: 500;
}

.used,
.used b {
  color: var(--muted);
}

.contradicted {
  border: 1px dashed var(--danger);
}

.contradicted :is(b, .name) {
  color: var(--danger-text);
}

@media (54rem <= width < 72rem) {
  .clue-totals {
    gap: 0.15rem;
  }

  .name {
    letter-spacing: 0;
    text-transform: none;
  }

  b {
    font-size: 1rem;
  }

  .count {
    display: flex;
    flex-direction: column;
    line-height: 1.1;
  }
}

.phone .clue-totals {
  flex: 1 1 0;
  flex-wrap: nowrap;
  gap: 0;
  max-width: 22rem;
  margin-inline: auto;
}

.phone .total {
  position: relative;
  display: grid;
  grid-template: 'icon count' auto 'name name' auto / auto auto;
  place-content: center;
  align-items: center;
  gap: 0 0.15rem;
  padding: 0;
  background: none;
  line-height: 1.1;
}

.phone .total:not(.held, .contradicted) {
  border-color: transparent;
}

.phone .name {
  display: contents;
  letter-spacing: 0;
  text-transform: none;
}

.phone .name > span {
  grid-area: name;
}

.phone .name > svg {
  justify-self: end;
}

.phone .count {
  justify-self: start;
}

.phone b {
  font-size: 1.05rem;
}
</style>
