<script setup lang="ts">
import { STAMPS } from '@shared/games/cold/campaign/progress'

defineProps<{ earned: number }>()
</script>

<template>
  <ul class="stamp-row" aria-label="Stamps">
    <li v-for="(name, index) in STAMPS" :key="name" class="stamp" :class="{ missing: index >= earned }">
      {{ name }}<span class="sr-only">{{ index < earned ? ': earned' : ': not earned' }}</span>
    </li>
  </ul>
</template>

<style scoped>
.stamp-row {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 0.4rem;
}

.stamp {
  position: relative;
  padding-inline: 0.35em;
  border-width: 3px;
  font-size: 0.75rem;
  letter-spacing: 0.08em;
}

.stamp:nth-child(2) {
  rotate: 3deg;
}

.stamp.missing {
  margin: 2px;
  border: 1px dashed var(--edge);
  color: var(--muted);
  font-weight: 400;
  rotate: none;
}
</style>
