<script setup lang="ts">
import { clockText } from '@shared/base/text'
import { workedBy, type ColdSheet } from '@shared/games/cold/play/sheet'
import { useIntervalFn } from '@vueuse/core'
import { ref } from 'vue'

const { sheet } = defineProps<{ sheet: Pick<ColdSheet, 'worked' | 'runningSince'> }>()

const now = ref(Date.now())
useIntervalFn(() => (now.value = Date.now()), 250)
</script>

<template>
  <p
    class="cold-clock"
    role="timer"
    :data-stopped="sheet.runningSince === null ? '' : undefined"
    aria-label="Time on this case"
  >
    {{ clockText(workedBy(sheet, now)) }}
  </p>
</template>

<style scoped>
/* Its own box, so that a tick lays nothing else out. */
.cold-clock {
  flex: none;
  min-width: 2.5em;
  contain: layout paint;
  color: var(--muted);
  font: 400 0.9375rem/1.4 var(--font-label);
  text-align: right;
}
</style>
