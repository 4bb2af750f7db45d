<script setup lang="ts">
import type { ReplaySheet } from '@shared/games/classic/sheet'
import { useArchive } from '../../../solo/archive'

/** `ended` is whether the case was over by that turn. */
defineProps<{ sheet: ReplaySheet; turn: number; ended: boolean }>()

const archive = useArchive()
</script>

<template>
  <div class="actions">
    <button v-if="!sheet.view.outcome" class="btn primary" @click="archive.resume(sheet.attempt)">
      {{ sheet.received ? 'Take it over' : 'Resume' }}
    </button>
    <button v-else class="btn" @click="archive.showDebrief(sheet.attempt)">Debrief</button>
    <button class="btn" @click="archive.exportCase(sheet.attempt)">Export</button>
    <button v-if="!sheet.received" class="btn" @click="archive.share(sheet.attempt)">Share</button>
    <button
      class="btn retry"
      :class="{ primary: sheet.view.outcome }"
      title="Play on from here, as an assisted case"
      @click="archive.retry(sheet.attempt, ended ? turn - 1 : turn)"
    >
      {{ ended ? 'Retry the last turn' : 'Retry from here' }}
    </button>
  </div>
</template>

<style scoped>
.actions {
  display: flex;
  flex-wrap: wrap;
  gap: 0.4rem;
}

.actions .btn {
  flex: auto;
  padding-inline: 0.4em;
}

.actions .retry {
  flex-basis: 100%;
}

.phone .actions {
  flex-wrap: nowrap;
  gap: 4px;
}

.phone .actions .btn {
  flex-basis: auto;
  padding-inline: 0.2em;
  font-size: 0.8125rem;
  letter-spacing: 0.02em;
}
</style>
