<script setup lang="ts">
import ActorFigure from '../../../scene/overlay/ActorFigure.vue'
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
    <div v-else-if="hasReached(show.beat, 'result')" class="curtain" :class="{ fallen: show.colour }">
      <ActorFigure kind="boss" :pose="show.colour ? 'dead' : undefined" />
    </div>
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

.curtain {
  display: grid;
  grid-template: 85% / 100%;
  align-content: center;
  animation: loom 1.2s ease-out;
}

.curtain svg {
  width: 100%;
  height: 100%;
}

.fallen svg {
  scale: 0.6;
  translate: 0 -15%;
}

@keyframes loom {
  from {
    opacity: 0;
    translate: 0 30%;
  }
}
</style>
