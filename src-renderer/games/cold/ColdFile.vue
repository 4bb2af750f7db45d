<script setup lang="ts">
import type { ColdSheet } from '@shared/games/cold/play/sheet'
import CaseFile from '../../play/CaseFile.vue'
import CaseCode from '../../solo/CaseCode.vue'
import { useCase } from '../../solo/store'

defineProps<{ sheet: ColdSheet }>()

const inHand = useCase()
</script>

<template>
  <CaseFile
    :story="sheet.attempt"
    :lines="inHand.lines"
    :from-top="sheet.view.turn === 0 && inHand.lines.length === sheet.story.length"
    :stamp="sheet.over ? (sheet.view.outcome === 'won' ? 'Case closed' : 'Still cold') : undefined"
    heading="Case file"
  >
    <template #letterhead><CaseCode :code="sheet.code" :written="sheet.written" /></template>
  </CaseFile>
</template>
