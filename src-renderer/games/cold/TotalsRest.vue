<script setup lang="ts">
import type { MarkChange } from '@shared/games/cold/marks'
import type { Board } from './board'
import CrossOffRest from './CrossOffRest.vue'

defineProps<{ board: Board }>()
defineEmits<{ mark: [...changes: MarkChange[]] }>()

const NAMES = { pit: 'Floors', bats: 'Vans', wumpus: 'the Wumpus', empty: 'Empty' }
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
