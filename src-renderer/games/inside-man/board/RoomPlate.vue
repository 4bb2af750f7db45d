<script setup lang="ts">
import { counted } from '@shared/base/text'
import { useResizeObserver } from '@vueuse/core'
import { useTemplateRef } from 'vue'
import type { Size } from '../../../scene/geometry'
import type { RoomShown, Show } from '../show'
import SeatFace from './SeatFace.vue'

const MOST_NAMED = 2

defineProps<{ show: Show; shown: RoomShown }>()
const emit = defineEmits<{ measured: [size: Size] }>()

useResizeObserver(useTemplateRef('root'), ([entry]) => {
  const { width, height } = entry!.contentRect
  emit('measured', { width, height })
})
</script>

<template>
  <div ref="root" class="room-plate" :class="{ far: !shown.close && show.wumpus !== shown.room }">
    <div class="plate">
      <b class="number">{{ shown.room }}</b>
      <ul v-if="shown.against.length > 0" :class="{ crowd: shown.against.length > MOST_NAMED }">
        <li v-for="seat in shown.against" :key="seat">
          <span class="no">
            <SeatFace :seat :lit="show.beat.seats.includes(seat)" :bought="show.seats[seat]!.bought" />
          </span>
          <bdi v-if="shown.against.length <= MOST_NAMED" class="ellipsis" dir="ltr">{{
            show.cast.names[seat]
          }}</bdi>
        </li>
      </ul>
    </div>
    <p v-if="show.wumpus === shown.room" class="stamp" :class="{ found: show.raided === shown.room }">
      {{ show.raided === shown.room ? 'Found' : 'Got away' }}
    </p>
    <p v-else-if="shown.voters.length > 0" class="votes">
      {{ counted(shown.voters.length, 'vote') }}
    </p>
  </div>
</template>

<style scoped>
.room-plate {
  display: grid;
  justify-items: center;
  width: max-content;
  font-family: var(--font-label);
}

.plate {
  display: flex;
  border: 0.12em solid var(--lamp);
  background: #0a0b0df2;
  box-shadow: 0 0.2em 0.8em #000;
}

.number {
  display: grid;
  place-content: center;
  min-width: 1.35em;
  background: var(--lamp);
  color: #0a0b0d;
  font-size: 2.3em;
  font-weight: 500;
  line-height: 1.15;
}

.far {
  --lamp: #8d939e;
  font-size: 0.8em;
}

ul {
  --face: 1.75em;
  display: grid;
  align-content: center;
  gap: 0.1em;
  padding: 0.15em 0.5em 0.15em 0.25em;
  font-size: 1.2em;
}

.crowd {
  --face: 1.5em;
  grid-template-columns: repeat(3, auto);
  gap: 0.15em 0.3em;
}

li {
  display: flex;
  align-items: center;
  gap: 0.5em;
  max-width: 7.5em;
  animation: land 0.45s;
}

.no {
  position: relative;
}

.no::after {
  content: '';
  position: absolute;
  right: -0.35em;
  bottom: -0.05em;
  width: 0.95em;
  height: 0.95em;
  background: #ff5c61;
  clip-path: polygon(
    20% 0,
    50% 30%,
    80% 0,
    100% 20%,
    70% 50%,
    100% 80%,
    80% 100%,
    50% 70%,
    20% 100%,
    0 80%,
    30% 50%,
    0 20%
  );
}

.votes {
  padding: 0 0.5em;
  background: var(--paper);
  color: #0a0b0d;
  font-size: 1.3em;
  font-weight: 500;
  line-height: 1.25;
  text-transform: uppercase;
}

.stamp {
  background: #0a0b0d;
  font-size: 1.6em;
  animation: land 0.4s;
}

.found {
  color: var(--lamp);
}

@keyframes land {
  from {
    scale: 1.9;
  }
}
</style>
