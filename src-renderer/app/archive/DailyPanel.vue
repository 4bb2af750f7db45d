<script setup lang="ts">
import { lengthOf, resultOf } from '@shared/solo/archive/card'
import type { DailyRecord } from '@shared/solo/archive/summary'
import FigureRow from './FigureRow.vue'
import { useArchive } from './store'

defineProps<{ heading: string; record: DailyRecord }>()
defineEmits<{ take: [] }>()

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
        <p>Today: {{ resultOf(record.today) }}, {{ lengthOf(record.today) }}</p>
        <button class="btn small" @click="archive.share(record.today.attempt)">Share</button>
      </template>
      <button v-else class="btn small" @click="$emit('take')">
        {{ record.today ? 'Resume' : 'Take' }} today’s
      </button>
    </div>
  </section>
</template>

<style scoped>
.today {
  justify-content: space-between;
  font-size: 0.875rem;
}
</style>
