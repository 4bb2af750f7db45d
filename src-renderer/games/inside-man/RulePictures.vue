<script setup lang="ts">
import RulePicture from './RulePicture.vue'

const RULES = [
  ['Find the Wumpus', 'He’s in one of five rooms. Tips rule some out. Vote on which to raid.'],
  [
    'Somebody is bought',
    'One player (two, with seven or more) may lie. At most one honest tip a night is wrong.',
  ],
  ['Three points win', 'One for each good raid, and one for naming the bought.'],
]
</script>

<template>
  <ol class="rule-pictures" aria-label="The rules" tabindex="0">
    <li v-for="([heading, text], rule) in RULES" :key="heading">
      <RulePicture :rule />
      <p><b>{{ heading }}</b> {{ text }}</p>
    </li>
  </ol>
</template>

<style scoped>
.rule-pictures {
  display: grid;
  align-content: safe center;
  gap: 0.7em;
}

li {
  display: grid;
  grid-template-columns: 44% minmax(0, 1fr);
  align-items: center;
  gap: 0.7em;
}

.rule-picture {
  border: 1px solid var(--line);
}

p {
  font: 1em/1.2 var(--font-story);
}

b {
  display: block;
  margin-bottom: 0.2em;
  color: var(--lamp);
  font: 400 1.3em/1.15 var(--font-label);
}

.phone li {
  grid-template-columns: 36% minmax(0, 1fr);
}

/* On the big screen they stand side by side. */
.projected .rule-pictures {
  grid-template-columns: repeat(3, minmax(0, 1fr));
  align-items: start;
  gap: 1rem;
  font-size: 1.25rem;
}

.projected li {
  grid-template-columns: minmax(0, 1fr);
  gap: 0.4rem;
}
</style>
