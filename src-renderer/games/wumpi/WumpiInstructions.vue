<script setup lang="ts">
import { WUMPI_COMMANDS } from '@shared/games/wumpi/commands'
import { wumpiInstructions } from '@shared/games/wumpi/story/instructions'
import type { WumpiView } from '@shared/games/wumpi/view'
import ChaseInstructions from '../../chase/ChaseInstructions.vue'

const { terms = undefined } = defineProps<{ terms?: WumpiView['terms'] }>()
</script>

<template>
  <ChaseInstructions
    :instructions="wumpiInstructions(terms)"
    :commands="WUMPI_COMMANDS"
    mouse="Click a warehouse next door to go there. The red buttons fire down one alley; for a longer shot, draw, click a path and fire. Right-click marks a suspicion."
    touch="Tap a warehouse next door, or its door, to go there. The red buttons fire down one alley; for a longer shot, draw, tap a path and fire. Pinch and drag the map."
  />
</template>
