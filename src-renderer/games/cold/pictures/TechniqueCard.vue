<script setup lang="ts">
import { TECHNIQUES, type Technique } from '@shared/games/cold/techniques'
import TechniquePicture from './TechniquePicture.vue'

defineProps<{ technique: Technique; nameOnly?: boolean }>()
</script>

<template>
  <div class="technique-card" :data-technique="technique">
    <TechniquePicture v-if="!nameOnly" class="picture" :technique />
    <b>{{ TECHNIQUES[technique].name }}</b>
    <template v-if="!nameOnly">{{ TECHNIQUES[technique].idea }}</template>
  </div>
</template>

<style scoped>
.technique-card {
  display: flow-root;
  color: var(--muted);
  font: 400 0.8125rem/1.2 var(--font-label);
}

.picture {
  float: left;
  margin: 0 0.5rem 0.15rem 0;
}

b {
  display: block;
  color: var(--text);
  font-size: 0.9375rem;
  font-weight: 500;
}
</style>
