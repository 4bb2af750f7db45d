<script setup lang="ts">
import { capitalised } from '@shared/base/text'
import { PACES, type Pace } from '@shared/lan/terms'
import ChoiceGroup from '../ui/ChoiceGroup.vue'
import { useLan } from './store'

defineProps<{ terms: { pace: Pace } }>()
const lan = useLan()
</script>

<template>
  <ChoiceGroup
    :model-value="terms.pace"
    legend="Pace"
    :choices="PACES.map((value) => ({ value, text: capitalised(value) }))"
    @update:model-value="lan.setTerms({ pace: $event })"
  />
</template>
