<script setup lang="ts">
import CardPicture from '../../chase/CardPicture.vue'

const FACES = [
  { species: 'human', x: 27, y: 38, lit: true },
  { species: 'wumpus', x: 64, y: 76, dead: true },
  { species: 'wumpus', x: 73, y: 38 },
  { species: 'human', x: 90, y: 26, dead: true },
] as const
</script>

<template>
  <CardPicture :faces="FACES">
    <path d="M54 38 72 76h56" fill="none" stroke="var(--danger)" stroke-width="2" stroke-dasharray="5 3" />
  </CardPicture>
</template>
