<script setup lang="ts">
import type { MarkChange } from '@shared/games/cold/marks'
import type { Clue } from '@shared/games/cold/terms'
import { computed } from 'vue'
import type { Board } from './board'
import { crossingOffRest } from './pencil'

const { board, clue } = defineProps<{ board: Board; clue: Clue }>()
defineEmits<{ mark: [...changes: MarkChange[]] }>()

const changes = computed(() => crossingOffRest(board, clue))
</script>

<template>
  <button v-if="changes.length > 0" class="btn small" @click="$emit('mark', ...changes)"><slot /></button>
</template>
