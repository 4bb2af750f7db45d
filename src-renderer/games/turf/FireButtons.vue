<script setup lang="ts">
import type { Room } from '@shared/cave/cave'
import { computed } from 'vue'
import { face } from '../../shell/face'
import { oddsText, type Picture } from '../../chase/map/picture'
import { keepPlaces } from './targets'
import type { TurfControls } from './turf-controls'

const { controls, picture } = defineProps<{ controls: TurfControls; picture: Picture }>()

const PLACES = { phone: 3, window: 4 }

const places = computed<(Room | null)[]>((before = []) => {
  const length = face.phone ? PLACES.phone : PLACES.window
  return keepPlaces(
    Array.from({ length }, (_, at) => before[at] ?? null),
    controls.targets(),
  )
})

function oddsOn(room: Room) {
  const suspect = picture.suspects.find((each) => each.room === room)
  return suspect ? oddsText(suspect.chance) : ''
}
</script>

<template>
  <div class="fire-buttons">
    <template v-for="(room, at) in places" :key="at">
      <button v-if="room" class="btn danger" @click="controls.fireAt(room)">
        Fire {{ room }}<small aria-hidden="true">{{ oddsOn(room) }}</small>
      </button>
      <i v-else />
    </template>
    <button v-if="face.phone" class="btn" @click="controls.moves.aim.toggle">
      {{ controls.moves.aim.drawn ? 'Holster' : 'Aim' }}
    </button>
  </div>
</template>

<style scoped>
.fire-buttons {
  display: grid;
  flex: 1;
  grid-template-columns: repeat(4, minmax(0, 9rem));
  gap: 0.3rem;
}

.btn {
  flex-direction: column;
  gap: 0;
  min-width: 0;
  padding: 0 0.2rem;
  letter-spacing: 0.04em;
  line-height: 1.15;
  white-space: nowrap;
}

i {
  border: 1px dashed var(--line);
}
</style>
