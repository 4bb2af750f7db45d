<script setup lang="ts">
import type { Review } from '@shared/solo/session/past-cases'
import { computed } from 'vue'
import { CASE_PAGES } from '../../games'

const { review, startAt } = defineProps<{ review: Review; startAt: number | null }>()

const pages = computed(() => CASE_PAGES.find(({ kind }) => kind === review.sheet.kind)!)
</script>

<template>
  <component
    :is="startAt === null ? pages.Debrief : pages.Replay"
    :key="`${review.sheet.attempt} ${startAt}`"
    v-bind="review"
    :start-at
  />
</template>
