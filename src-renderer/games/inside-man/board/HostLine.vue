<script setup lang="ts">
import type { Show } from '../show'
import SeatFace from './SeatFace.vue'

const MOST_FACES = 3

defineProps<{ show: Show }>()
</script>

<template>
  <div class="host-line" role="status">
    <div :key="show.beat.headline" class="said">
      <div v-if="show.beat.seats.length > 0 && show.beat.seats.length <= MOST_FACES" class="faces">
        <SeatFace v-for="seat in show.beat.seats" :key="seat" :seat lit :bought="show.seats[seat]!.bought" />
      </div>
      <div class="words">
        <p
          class="headline"
          :class="{ title: show.beat.headline.length < 24, long: show.beat.headline.length > 64 }"
        >
          {{ show.beat.headline }}
        </p>
        <p class="text">{{ show.beat.text }}</p>
      </div>
    </div>
  </div>
</template>

<style scoped>
.host-line {
  display: grid;
  align-content: center;
}

.said {
  display: flex;
  align-items: center;
  justify-content: center;
  gap: 1em;
  min-width: 0;
  animation: appear 0.35s;
}

.faces {
  --face: 5.2em;
  display: flex;
}

.phone .faces:has(> :nth-child(3)) {
  --face: 3.4em;
}

.faces > * + * {
  margin-left: -1.2em;
  box-shadow: 0 0 0 0.15em var(--night);
}

.words {
  min-width: 0;
  overflow-wrap: anywhere;
}

.words:only-child {
  text-align: center;
}

.headline {
  color: var(--lamp);
  font-size: 2.5em;
  line-height: 1.1;
}

.headline:not(.title) {
  font-family: var(--font-label);
}

.headline.long {
  font-size: 2em;
}

.text {
  margin-top: 0.3em;
  font: 1.5em/1.2 var(--font-story);
}
</style>
