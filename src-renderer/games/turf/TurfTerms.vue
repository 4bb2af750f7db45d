<script setup lang="ts">
import type { TurfView } from '@shared/games/turf/view'
import { useLan } from '../../match/store'
import ChoiceGroup from '../../ui/ChoiceGroup.vue'

defineProps<{ terms: TurfView['terms'] }>()

const LENGTHS = [1, 3, 5].map((minutes) => ({ value: `${60 * minutes}`, text: `${minutes} min` }))
const lan = useLan()
</script>

<template>
  <ChoiceGroup
    :model-value="`${terms.seconds}`"
    legend="Length"
    :choices="LENGTHS"
    class="wider"
    @update:model-value="lan.setTerms({ seconds: Number($event) })"
  />
</template>
