<script setup lang="ts">
import { useAsyncState } from '@vueuse/core'
import { watch } from 'vue'
import { askOrWarn } from '../../bridge/bridge'
import { CASE_PAGES } from '../../games'
import { face } from '../../shell/face'
import ScreenPage from '../../shell/ScreenPage.vue'
import { useArchive } from '../../solo/archive'
import DailyPanel from './DailyPanel.vue'
import MatchRecord from './MatchRecord.vue'

// Asked for whenever the screen is shown, so that Back never brings old figures.
const { state: statistics, execute } = useAsyncState(() => askOrWarn('archive:statistics'), undefined)
const archive = useArchive()
watch(
  () => archive.restores,
  () => execute(),
)
const LATEST_FIRST = CASE_PAGES.toReversed()
</script>

<template>
  <ScreenPage title="Statistics">
    <div v-if="statistics" class="ledger">
      <DailyPanel
        v-for="{ kind } in LATEST_FIRST"
        :key="kind"
        :heading="`The daily ${kind} case`"
        :record="statistics.calendar.kinds[kind]!"
      />
      <component
        :is="Statistics"
        v-for="{ kind, Statistics } in LATEST_FIRST"
        :key="`figures ${kind}`"
        :figures="statistics.figures[kind]"
      />
      <MatchRecord
        v-if="!face.browser"
        class="wide"
        :matches="statistics.matches"
        :recent="statistics.recentMatches"
      />
    </div>
    <p v-else class="muted" role="status">Adding it up…</p>
  </ScreenPage>
</template>

<style scoped>
.ledger {
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 1fr));
  gap: var(--gap);
}

.ledger > :deep(section) {
  padding: 0.8rem 1rem;
  border: 1px solid var(--line);
  background: var(--panel);
}

.ledger > :deep(.wide) {
  grid-column: 1 / -1;
}

@media (width < 39rem) {
  .ledger {
    grid-template-columns: minmax(0, 1fr);
  }
}

.phone .ledger > :deep(section) {
  padding: 0.6rem;
}
</style>
