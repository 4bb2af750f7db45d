<script setup lang="ts">
import type { ColdSheet } from '@shared/games/cold/play/sheet'
import { runCommand } from '../../shell/commands'
import { useArchive } from '../../solo/archive'
import NextFile from './campaign/NextFile.vue'
import { useCase } from '../../solo/store'

defineProps<{ sheet: ColdSheet }>()

const inHand = useCase()
const archive = useArchive()
</script>

<template>
  <div class="cold-end-controls" role="group" aria-label="The case is over">
    <template v-if="sheet.view.outcome === 'won'">
      <NextFile v-if="sheet.campaign" :number="sheet.campaign" won />
      <button v-else class="btn primary" @click="runCommand('quick-case')">Next case</button>
      <button class="btn" @click="runCommand('debrief')">Debrief</button>
    </template>
    <template v-else>
      <button class="btn primary" @click="runCommand('debrief')">See the proof</button>
      <button
        class="btn"
        title="Your marks are kept. It counts as help."
        @click="inHand.open('case:do', { do: 'retry' })"
      >
        {{ sheet.view.outcome === 'gave-up' ? 'Back to it' : 'That turn again' }}
      </button>
      <NextFile v-if="sheet.campaign" :number="sheet.campaign" :won="false" />
      <button v-else class="btn" @click="runCommand('quick-case')">Next case</button>
    </template>
    <button
      class="btn"
      title="Your result, which spoils nothing, and the case"
      :disabled="!sheet.shareText"
      @click="archive.share(sheet.attempt)"
    >
      Share
    </button>
  </div>
</template>

<style scoped>
.cold-end-controls {
  display: flex;
  flex: 2 0 auto;
  max-width: 100%;
  flex-wrap: wrap;
  align-content: center;
  gap: 0.3rem;
  padding-top: 0.3rem;
}

:deep(.btn) {
  flex: auto;
  padding-inline: 0.4em;
}

@container (width < 48rem) {
  :deep(.btn) {
    font-size: 0.75rem;
    letter-spacing: 0.05em;
  }
}
</style>
