<script setup lang="ts">
import FigureRow from '../../ui/FigureRow.vue'
import { useArchive } from '../../solo/archive'
import type { Dailies } from '@shared/solo/archive/calendar'
import { useCase } from '../../solo/store'

defineProps<{ heading: string; record: Dailies }>()

const archive = useArchive()
</script>

<template>
  <section class="stack" :aria-label="heading">
    <h2 class="label">{{ heading }}</h2>
    <FigureRow
      :figures="{ Played: record.played, 'Won unassisted': record.won, 'Days running': record.streak }"
    />
    <div class="row today">
      <template v-if="record.today?.outcome">
        <p>Today: {{ record.today.result }}, {{ record.today.length }}</p>
        <button class="btn small" @click="archive.share(record.today.attempt)">Share</button>
      </template>
      <button v-else class="btn small" @click="useCase().open('case:new', record.request)">
        {{ record.today ? 'Resume' : 'Take' }} today’s
      </button>
    </div>
  </section>
</template>

<style scoped>
/* Two of these stand side by side, even in a small window. */
.figure-row.figure-row {
  flex-wrap: nowrap;
  column-gap: 0.5rem;
}

.figure-row :deep(div) {
  flex-shrink: 1;
  justify-content: flex-end;
}

.today {
  justify-content: space-between;
  font-size: 0.875rem;
}
</style>
