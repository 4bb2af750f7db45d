<script setup lang="ts">
import { TURF_COMMANDS } from '@shared/games/turf/commands'
import { turfInstructions } from '@shared/games/turf/story/instructions'
import type { TurfView } from '@shared/games/turf/view'
import ChaseInstructions from '../../chase/ChaseInstructions.vue'

const { terms = undefined } = defineProps<{ terms?: TurfView['terms'] }>()
</script>

<template>
  <ChaseInstructions
    :instructions="turfInstructions(terms)"
    :commands="TURF_COMMANDS"
    mouse="Click a warehouse next door to go there, and any other to point it out to your side. A detective who clicks a red room up to two alleys off fires at it, and Shift-click fires at any. A boss clicks his own room to collect."
    touch="Tap a warehouse next door, or its door, to go there, and any other to point it out to your side. A detective who taps a red room, or its button, fires at it; Aim fires at the next room that you tap. Pinch and drag the map."
  />
</template>
