<script setup lang="ts">
import type { Room } from '@shared/cave/cave'
import type { Action } from '@shared/cave/terms'
import type { CaseSheet } from '@shared/games/classic/sheet'
import { computed, defineAsyncComponent } from 'vue'
import { face } from '../../shell/face'
import { useAssistance } from '../../solo/assistance'
import { useCase } from '../../solo/store'
import HintNote from './HintNote.vue'
import NotebookPanel from './NotebookPanel.vue'

defineProps<{ sheet: CaseSheet; teaching: boolean; aimed: readonly Room[] | null; pointedAt: Room | null }>()
defineEmits<{ follow: [action: Action]; point: [rooms: readonly Room[]] }>()

const LessonNote = defineAsyncComponent(() => import('./LessonNote.vue'))

const inHand = useCase()
const assistance = useAssistance()
const hint = computed(() => inHand.hintOf('classic'))
const hinting = computed(() => hint.value !== null || assistance.watching)
</script>

<template>
  <NotebookPanel v-if="sheet.notebook" :notebook="sheet.notebook" :view="sheet.view" :pointed-at />
  <HintNote v-if="hinting" :hint @follow="$emit('follow', $event)" />
  <LessonNote
    v-if="teaching"
    :key="sheet.attempt"
    :hidden="hinting || (face.phone && sheet.notebook !== null)"
    :sheet
    :aimed
    @point="$emit('point', $event)"
  />
</template>
