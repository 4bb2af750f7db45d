<script setup lang="ts">
import { TECHNIQUES, type Technique } from '@shared/games/cold/techniques'
import type { Grade } from '@shared/games/cold/terms'
import { useCase } from '../../solo/store'

defineProps<{ technique: Technique; grade?: Grade }>()

const inHand = useCase()
</script>

<template>
  <button
    class="btn small"
    :title="`Deal a case that needs “${TECHNIQUES[technique].name}”`"
    @click="inHand.open('case:new', { rules: 'cold', statements: 'mixed', grade, technique })"
  >
    Another like this
  </button>
</template>
