<script setup lang="ts">
import { face } from '../../shell/face'
import ClueIcon from './ClueIcon.vue'

const SIGNS = [
  ['pit', 'a rotten floor'],
  ['bats', 'a van'],
  ['wumpus', 'the Wumpus'],
  ['quiet', 'nothing next door'],
  ['loud', 'a loud room'],
  ['cop', 'a cop'],
  ['empty', 'safe'],
] as const
</script>

<template>
  <div class="cold-instructions">
    <h3>On the map</h3>
    <p>
      Under a lit room, a pale card shows what is next door. Under a dark one, a black tag with a question
      mark shows what it may still hold.
    </p>
    <p>
      A statement is drawn in its witness’s colour, under his letter: a beat as a ribbon, a block as a wash,
      and two alleys round him as dots. A red hat marks each room where the Wumpus may still be.
    </p>
    <ul>
      <li v-for="[icon, text] in SIGNS" :key="icon"><ClueIcon :icon />{{ text }}</li>
    </ul>
    <p v-if="!face.phone">
      The keys that call a room act on the one under the pointer. Or Tab to the plan, and use the arrows.
    </p>
  </div>
</template>

<style scoped>
h3 {
  margin-bottom: 0.2rem;
  color: var(--accent);
  font: 500 0.9375rem var(--font-label);
  letter-spacing: 0.14em;
  text-transform: uppercase;
}

ul {
  display: grid;
  grid-template-columns: auto 1fr;
  gap: 0.15rem 0.8rem;
  margin: 0.4rem 0;
}

li {
  display: flex;
  align-items: center;
  align-self: start;
  gap: 0.3rem;
}

li svg {
  font-size: 1.1rem;
}
</style>
