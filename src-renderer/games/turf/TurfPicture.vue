<script setup lang="ts">
import CardPicture from '../../chase/CardPicture.vue'

const FACES = [
  { species: 'human', x: 10, y: 26, lit: true },
  { species: 'human', x: 27, y: 38, lit: true },
  { species: 'human', x: 36, y: 76, lit: true },
  { species: 'wumpus', x: 64, y: 76 },
  { species: 'wumpus', x: 73, y: 38 },
  { species: 'wumpus', x: 90, y: 26 },
] as const
</script>

<template>
  <CardPicture :faces="FACES">
    <text
      x="100"
      y="62"
      fill="var(--lamp)"
      font-family="var(--font-title)"
      font-size="34"
      text-anchor="middle"
      >$</text
    >
  </CardPicture>
</template>
