<script setup lang="ts">
import { DISTRICTS, type DistrictName } from '@shared/cave/district'
import type { Grade } from '@shared/games/cold/terms'
import { computed } from 'vue'
import { pathThrough } from '../../scene/geometry'
import { streetsOf } from '../../scene/layout/fitted-plan'
import ChoiceGroup from '../../ui/ChoiceGroup.vue'
import { GRADE_CHOICES } from './grades'

const grade = defineModel<Grade>({ required: true })

const SIZE = { width: 120, height: 80 }
/** Only to show the size: the district comes from the seed. */
const SAMPLES: Record<string, DistrictName> = {
  1: 'bandstand',
  2: 'gasworks',
  3: 'roundhouse',
  4: 'grand-terminal',
}
const CHOICES = GRADE_CHOICES.map(({ grade, text, note }) => ({ value: String(grade), text, note }))

const chosen = computed({
  get: () => String(grade.value),
  set: (value) => (grade.value = Number(value) as Grade),
})

function pictureOf(value: string) {
  const { blocks } = DISTRICTS[SAMPLES[value]!]
  const rooms = streetsOf(blocks, SIZE).map(({ x, y }) => ({ x: x * SIZE.width, y: y * SIZE.height }))
  return {
    alleys: blocks.map((block) => `${pathThrough(block.map((room) => rooms[room - 1]!))}z`).join(''),
    rooms: rooms.map((room) => pathThrough([room, room])).join(''),
  }
}
</script>

<template>
  <ChoiceGroup v-slot="{ value }" v-model="chosen" class="grade-choice" legend="Grade" :choices="CHOICES">
    <svg viewBox="-6 -6 132 92" aria-hidden="true">
      <path :d="pictureOf(value).alleys" />
      <path :d="pictureOf(value).rooms" class="rooms" />
    </svg>
  </ChoiceGroup>
</template>

<style scoped>
.grade-choice {
  --choice-width: 10.5rem;
}

svg {
  width: clamp(5rem, 22vh, 10rem);
  fill: none;
  stroke: currentColor;
  stroke-linecap: round;
  stroke-width: 0.7;
}

.rooms {
  stroke: var(--lamp);
  stroke-width: 5;
}

.phone .grade-choice {
  --choice-width: 8.5rem;
}

.phone svg {
  width: clamp(4.5rem, 14dvh, 10rem);
}
</style>
