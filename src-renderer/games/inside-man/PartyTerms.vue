<script setup lang="ts">
import type { InsideManView } from '@shared/games/inside-man/view'
import { PACE_CHOICES } from '../../match/choices'
import { useLan } from '../../match/store'
import ChoiceGroup from '../../ui/ChoiceGroup.vue'

defineProps<{ terms: InsideManView['terms'] }>()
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
