<script setup lang="ts">
import type { Game, Species } from '@shared/lan/terms'
import { computed } from 'vue'
import ChoiceGroup from '../../ui/ChoiceGroup.vue'
import { SIDE_CHOICES } from './choices'
import MugShot from './MugShot.vue'

const { game } = defineProps<{ game: Game }>()

const NOTES = {
  classic: {
    human: 'A human: quick, and armed. Shoot what you smell, and mind the floors.',
    wumpus: 'A wumpus: slow, and hungry. Eat whoever you walk in on, or lie low and rest.',
  },
  turf: {
    human: 'The police: stake out the shops, share your smells, and fire on a lead.',
    wumpus: 'The mob: collect at the shops, and eat the detectives that you walk in on.',
  },
}

const sides = computed(() => SIDE_CHOICES.map((side) => ({ ...side, note: NOTES[game][side.value] })))
const species = defineModel<Species>({ required: true })
</script>

<template>
  <ChoiceGroup v-slot="{ value }" v-model="species" class="side-choice" legend="Your side" :choices="sides">
    <MugShot :species="value" :lit="value === species" />
  </ChoiceGroup>
</template>

<style scoped>
.side-choice {
  --choice-width: 16rem;
  --mug: clamp(3.5rem, min(15vh, 11vw), 10rem);
}

.side-choice :deep(.choice) {
  grid-template: auto auto / auto 1fr;
  justify-items: start;
  gap: 0.35rem var(--gap);
  padding: var(--gap);
  background: var(--panel);
  text-align: left;
}

.side-choice :deep(.text) {
  align-self: end;
  font: clamp(1.35rem, 2.4vw, 2.25rem) / 1.1 var(--font-title);
  letter-spacing: 0.03em;
  text-transform: none;
}

.side-choice :deep(small) {
  font-size: clamp(0.8125rem, 1.15vw, 1rem);
}

svg {
  grid-row: 1 / -1;
  align-self: center;
}

.phone .side-choice {
  --choice-width: 8rem;
  --mug: 2.1rem;
}

.phone .side-choice :deep(.choice) {
  grid-template: auto / auto 1fr;
  padding: 0.2rem 0.4rem;
}

.phone .side-choice :deep(.text) {
  align-self: center;
  font-size: 1.125rem;
}

.phone .side-choice :deep(small) {
  display: none;
}
</style>
