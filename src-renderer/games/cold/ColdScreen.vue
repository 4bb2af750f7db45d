<script setup lang="ts">
import type { ColdSheet } from '@shared/games/cold/play/sheet'
import { face } from '../../shell/face'
import TouchDesk from './touch/TouchDesk.vue'
import WindowDesk from './WindowDesk.vue'

defineProps<{ sheet: ColdSheet }>()
</script>

<template>
  <TouchDesk v-if="face.phone" :sheet />
  <WindowDesk v-else :sheet />
</template>
