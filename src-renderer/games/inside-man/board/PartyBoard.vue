<script setup lang="ts">
import { hasReached, type Show } from '../show'
import LineUp from './LineUp.vue'
import PartyMap from './PartyMap.vue'

defineProps<{ show: Show }>()
</script>

<!-- The map by night, and the line-up in front of it from the accusation to the result. -->
<template>
  <div class="party-board">
    <PartyMap :show />
    <LineUp v-if="show.rooms.length === 0 && !hasReached(show.beat, 'result')" :show />
  </div>
</template>

<style scoped>
.party-board {
  position: relative;
  min-height: 0;
  overflow: hidden;
  border: 1px solid var(--line);
}

.party-board > * {
  position: absolute;
  inset: 0;
}
</style>
