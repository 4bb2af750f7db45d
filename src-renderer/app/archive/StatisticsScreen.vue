<script setup lang="ts">
import type { Statistics } from '@shared/solo/archive/summary'
import type { CaseRequest } from '@shared/solo/request'
import { RULE_SET_NAMES } from '@shared/games/classic/terms'
import { computed, ref } from 'vue'
import { numberText } from './wording'
import DailyPanel from './DailyPanel.vue'
import EmptyDrawer from './EmptyDrawer.vue'
import GradeTable from './GradeTable.vue'
import MatchRecord from './MatchRecord.vue'
import TallyCharts from './TallyCharts.vue'
import ChoiceGroup from '../../ui/ChoiceGroup.vue'
import ScreenPage from '../../shell/ScreenPage.vue'
import { RULE_CHOICES } from '../../games/classic/captions'
import { useCase } from '../../solo/store'
import type { MatchStatistics } from '@shared/lan/records/summary'

const { statistics } = defineProps<{ statistics: Statistics & MatchStatistics }>()

const KINDS = [
  { value: 'clean', text: 'First tries' },
  { value: 'assisted', text: 'Assisted' },
  { value: 'repeats', text: 'Repeats' },
] as const

// It opens on the first tally that has anything in it.
const opening = KINDS.flatMap(({ value: kind }) => RULE_SET_NAMES.map((rules) => ({ rules, kind }))).find(
  ({ rules, kind }) => statistics.solo[rules][kind].played > 0,
)
const rules = ref(opening?.rules ?? 'noir')
const kind = ref(opening?.kind ?? 'clean')

const tally = computed(() => statistics.solo[rules.value][kind.value])
const ruleChoices = computed(() =>
  RULE_CHOICES.map((choice) => {
    const played = Object.values(statistics.solo[choice.value]).reduce((sum, each) => sum + each.played, 0)
    return { ...choice, note: numberText(played) }
  }),
)
const kindChoices = computed(() =>
  KINDS.map((choice) => ({ ...choice, note: numberText(statistics.solo[rules.value][choice.value].played) })),
)
const anyCold = computed(
  () => statistics.cold.others > 0 || Object.values(statistics.cold.grades).some(({ played }) => played > 0),
)
const takeDaily = (request: CaseRequest) => useCase().open('case:new', { ...request, daily: true })
</script>

<template>
  <ScreenPage title="Statistics">
    <div class="ledger">
      <DailyPanel
        heading="The daily cold case"
        :record="statistics.cold.daily"
        @take="takeDaily({ rules: 'cold' })"
      />
      <DailyPanel heading="The daily classic case" :record="statistics.daily" @take="takeDaily({})" />
      <GradeTable v-if="anyCold" class="wide" :cold="statistics.cold" />
      <ChoiceGroup v-model="rules" legend="Classic rules" :choices="ruleChoices" />
      <ChoiceGroup v-model="kind" legend="Counted apart" :choices="kindChoices" />
      <TallyCharts v-if="tally.played > 0" :tally />
      <EmptyDrawer v-else class="wide" heading="Nothing on record"
        >A case of this kind is counted here once it is over.</EmptyDrawer
      >
      <MatchRecord class="wide" :matches="statistics.matches" :recent="statistics.recentMatches" />
    </div>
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

.wide {
  grid-column: 1 / -1;
}

@media (width < 39rem) {
  .ledger {
    grid-template-columns: minmax(0, 1fr);
  }
}
</style>
