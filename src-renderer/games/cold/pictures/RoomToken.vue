<script setup lang="ts">
import type { Kind } from '@shared/games/cold/terms'
import ClueIcon from '../ClueIcon.vue'

/** A room in a small picture. `kind` is null for one that is unknown. */
defineProps<{ kind: Kind | null; crossed?: boolean }>()
</script>

<template>
  <span class="room-token" :class="[kind, { crossed }]">
    <ClueIcon v-if="kind && kind !== 'empty'" :icon="kind" />
  </span>
</template>

<style scoped>
.room-token {
  display: grid;
  position: relative;
  place-items: center;
  width: 20px;
  height: 20px;
  border: 1px solid #858c98;
  border-radius: 50%;
  background: #1c1f25;
  color: #ffb3b5;
  font-size: 13px;
}

:is(.pit, .bats, .wumpus):not(.crossed) {
  border-color: #e5484d;
  background: #4a171a;
}

.crossed {
  color: #dfe2e8;
}

.crossed::after {
  content: '';
  position: absolute;
  width: 22px;
  border-top: 2px solid #f0b654;
  rotate: -45deg;
}
</style>
