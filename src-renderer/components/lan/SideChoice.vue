<script setup lang="ts">
import type { Species } from '@shared/wumpi/terms'
import ChoiceGroup from '../ChoiceGroup.vue'
import MugShot from './MugShot.vue'

const SIDES = [
  {
    value: 'human',
    text: 'Detective · human',
    note: 'Quick, and armed. Shoot what you smell, and mind the floors.',
  },
  {
    value: 'wumpus',
    text: 'Mob boss · wumpus',
    note: 'Slow, and hungry. Eat those you walk in on, or rest and grow.',
  },
] as const

const species = defineModel<Species>({ required: true })
</script>

<template>
  <ChoiceGroup v-slot="{ value }" v-model="species" class="side-choice" legend="Your side" :choices="SIDES">
    <MugShot :species="value" :lit="value === species" />
  </ChoiceGroup>
</template>

<style scoped>
.side-choice {
  --choice-width: 16rem;
  --mug: clamp(4.5rem, 15vh, 8rem);
}

.side-choice :deep(.choice) {
  grid-template: 1fr 1fr / auto 1fr;
  justify-items: start;
  gap: 0.2rem 1rem;
  padding: 0.75rem 1rem;
  text-align: left;
}

.side-choice :deep(.text) {
  align-self: end;
  font-size: clamp(1rem, 1.6vw, 1.3rem);
}

svg {
  grid-row: 1 / -1;
}
</style>
