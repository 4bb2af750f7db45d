<script setup lang="ts">
import type { WumpiView } from '@shared/games/wumpi/view'
import { PACE_CHOICES } from '../../match/choices'
import { useLan } from '../../match/store'
import ChoiceGroup from '../../ui/ChoiceGroup.vue'

defineProps<{ terms: WumpiView['terms'] }>()
const lan = useLan()
</script>

<template>
  <ChoiceGroup
    :model-value="terms.pace"
    legend="Pace"
    :choices="PACE_CHOICES"
    @update:model-value="lan.setTerms({ pace: $event })"
  />
</template>
