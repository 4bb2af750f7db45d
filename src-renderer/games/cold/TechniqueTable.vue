<script setup lang="ts">
import { TECHNIQUES } from '@shared/games/cold/techniques'
import type { ColdStatistics } from '@shared/games/cold/play/statistics'
import { effortText } from '@shared/games/cold/play/result'
import AnotherLikeThis from './AnotherLikeThis.vue'
import TechniqueCard from './pictures/TechniqueCard.vue'

defineProps<{ techniques: ColdStatistics['techniques'] }>()
</script>

<template>
  <section class="technique-table" aria-label="Techniques">
    <h3 class="label">Techniques, from the one that costs you most</h3>
    <ol>
      <li v-for="tally in techniques" :key="tally.technique" :aria-label="TECHNIQUES[tally.technique].name">
        <TechniqueCard :technique="tally.technique" />
        <p>{{ effortText(tally) }}</p>
        <AnotherLikeThis :technique="tally.technique" />
      </li>
    </ol>
  </section>
</template>

<style scoped>
ol {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(min(100%, 21rem), 1fr));
  gap: 0.5rem;
  margin-top: 0.4rem;
}

li {
  display: grid;
  grid-template: 1fr auto / 1fr auto;
  gap: 0.3rem 0.5rem;
  padding: 0.5rem;
  border: 1px solid var(--line);
  background: var(--panel);
}

li > :first-child {
  grid-column: 1 / 3;
}

p {
  align-self: center;
  color: var(--lamp);
  font: 400 0.875rem/1.2 var(--font-label);
}
</style>
