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
    <p v-if="show.beat.stamp" class="outcome" aria-hidden="true">
      <span class="stamp" :class="{ won: show.colour }">{{ show.beat.stamp }}</span>
    </p>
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

.outcome {
  display: grid;
  place-content: end center;
  padding-bottom: 2.5em;
}

.stamp {
  background: #0a0b0d;
  font-size: 3.6em;
  animation: slam 0.3s 1.2s backwards;
}

.won {
  color: var(--lamp);
}

@keyframes slam {
  from {
    opacity: 0;
    scale: 3;
  }
}

@keyframes loom {
  from {
    opacity: 0;
    translate: 0 30%;
  }
}
</style>
