<script setup lang="ts">
import { chapterOf } from '@shared/games/cold/campaign/chapters'
import { fileTitleOf, isLesson } from '@shared/games/cold/campaign/night-school'
import { nextCase } from '@shared/games/cold/campaign/progress'
import { computed } from 'vue'
import { runCommand } from '../../../shell/commands'
import { useCampaign } from './store'

/** What is offered at the end of a campaign case. */
const { number, won } = defineProps<{ number: number; won: boolean }>()

const campaign = useCampaign()
const next = computed(() => nextCase(campaign.progress, number))
/** A new quarter, and the end of it all, are seen on the map first. */
const goesOn = computed(
  () =>
    won &&
    next.value &&
    next.value !== number &&
    (isLesson(number) || chapterOf(next.value) === chapterOf(number)),
)
</script>

<template>
  <button v-if="goesOn" class="btn primary" :title="fileTitleOf(next!)" @click="runCommand('quick-case')">
    Next file
  </button>
  <button class="btn" :class="{ primary: won && !goesOn }" @click="runCommand('campaign')">City map</button>
</template>
