<script setup lang="ts">
import type { CaseEvent } from '@shared/games/classic/terms'
import type { CaseView } from '@shared/games/classic/view'
import { computed } from 'vue'

const { view } = defineProps<{ view: CaseView }>()

const news = computed(() => {
  const words: Partial<Record<CaseEvent['type'], string>> = {
    carried: `A van has dumped you in ${view.room}.`,
    bumped: 'You woke the Wumpus.',
    missed: 'A miss.',
    stirred: 'He has moved.',
    stayed: 'He stays put.',
  }
  return [...new Set(view.steps.at(-1)!.events.flatMap(({ type }) => words[type] ?? []))].join(' ')
})
</script>

<!-- What a phone's few lines of story might cut off. -->
<template>
  <p v-if="news && !view.outcome" class="turn-news">{{ news }}</p>
</template>

<style scoped>
.turn-news {
  width: fit-content;
  padding: 0.15rem 0.6rem;
  background: var(--lamp);
  color: var(--night);
  font: 500 0.875rem/1.3 var(--font-label);
}
</style>
