<script setup lang="ts">
import { numberText } from '@shared/base/text'
import type { ClassicStatistics } from '@shared/games/classic/statistics'
import { RULE_SET_NAMES } from '@shared/games/classic/terms'
import { computed, ref } from 'vue'
import EmptyDrawer from '../../../solo/EmptyDrawer.vue'
import ChoiceGroup from '../../../ui/ChoiceGroup.vue'
import { RULE_CHOICES } from '../captions'
import TallyCharts from './TallyCharts.vue'

const { figures } = defineProps<{ figures: ClassicStatistics }>()

const KINDS = [
  { value: 'clean', text: 'First tries' },
  { value: 'assisted', text: 'Assisted' },
  { value: 'repeats', text: 'Repeats' },
] as const

// It opens on the first tally that has anything in it.
const opening = KINDS.flatMap(({ value: kind }) => RULE_SET_NAMES.map((rules) => ({ rules, kind }))).find(
  ({ rules, kind }) => figures[rules][kind].played > 0,
)
const rules = ref(opening?.rules ?? 'noir')
const kind = ref(opening?.kind ?? 'clean')

const tally = computed(() => figures[rules.value][kind.value])
const ruleChoices = computed(() =>
  RULE_CHOICES.map((choice) => {
    const played = Object.values(figures[choice.value]).reduce((sum, each) => sum + each.played, 0)
    return { ...choice, note: numberText(played) }
  }),
)
const kindChoices = computed(() =>
  KINDS.map((choice) => ({ ...choice, note: numberText(figures[rules.value][choice.value].played) })),
)
</script>

<template>
  <ChoiceGroup v-model="rules" legend="Classic rules" :choices="ruleChoices" />
  <ChoiceGroup v-model="kind" legend="Counted apart" :choices="kindChoices" />
  <TallyCharts v-if="tally.played > 0" :tally />
  <EmptyDrawer v-else class="wide" heading="No such case on record"
    >A case of this kind is counted here once it is over.</EmptyDrawer
  >
</template>
