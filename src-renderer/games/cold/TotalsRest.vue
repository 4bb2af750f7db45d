<script setup lang="ts">
import type { MarkChange } from '@shared/games/cold/marks'
import { HAZARD_NAMES } from '@shared/words/facts'
import type { Board } from './board'
import CrossOffRest from './CrossOffRest.vue'
import { TOTAL_NAMES } from './pencil'

defineProps<{ board: Board }>()
defineEmits<{ mark: [...changes: MarkChange[]] }>()

const NAMES = { ...TOTAL_NAMES, wumpus: HAZARD_NAMES.wumpus }
</script>

<template>
  <CrossOffRest
    v-for="clue in board.view.clues.filter(({ source, count }) => source === 'total' && count! > 0)"
    :key="clue.id"
    class="totals-rest"
    :board
    :clue
    @mark="(...changes) => $emit('mark', ...changes)"
  >
    Cross off {{ NAMES[clue.kind] }} everywhere else
  </CrossOffRest>
</template>

<style scoped>
.totals-rest {
  flex-basis: 100%;
}
</style>
