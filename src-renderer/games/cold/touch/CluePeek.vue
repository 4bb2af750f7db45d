<script setup lang="ts">
import { figuresOf } from '@shared/games/cold/forms/drawing'
import { clueGist } from '@shared/games/cold/story/clues'
import { computed } from 'vue'
import { clashesOn, copSignOf, isStatement, isUsedUp, type Board } from '../board'
import ClueSign from '../ClueSign.vue'
import type { Highlights } from '../highlights'
import { remainderText } from '../remainder'

const { board, highlights } = defineProps<{ board: Board; highlights: Highlights }>()

/** The statement that was chosen, or that the marks break, or that speaks of the selected room, or else the newest. */
const group = computed(() =>
  [
    ...board.groups.filter((each) => !isUsedUp(board, each) || each.at === board.view.room),
    ...highlights.related,
    ...clashesOn(board),
    ...highlights.wanted,
  ].findLast(isStatement),
)
</script>

<template>
  <template v-if="group">
    <ClueSign
      :group
      :sign="figuresOf(board.view.district.cave, group.clues[0]!)[0]!.sign"
      :cop="copSignOf(board, group)"
      class="sign"
    />
    <span class="text"
      >{{ clueGist(board.view, group.clues[0]!) }} <b>{{ remainderText(board, group.clues[0]!) }}</b></span
    >
  </template>
  <slot v-else />
</template>

<style scoped>
.sign {
  margin: 2px;
  font-size: 0.8125rem;
}

.text {
  display: -webkit-box;
  overflow: hidden;
  font-size: 0.8125rem;
  line-height: 15px;
  -webkit-box-orient: vertical;
  -webkit-line-clamp: 3;
}

@media (orientation: landscape) {
  .text {
    -webkit-line-clamp: 5;
  }
}

b {
  color: var(--accent);
  font-weight: 500;
}
</style>
