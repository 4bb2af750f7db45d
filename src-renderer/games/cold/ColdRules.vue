<script setup lang="ts">
import { COLD_COMMANDS } from '@shared/games/cold/commands'
import { COLD_INSTRUCTIONS } from '@shared/games/cold/story/instructions'
import { typedHelp, type CommandHelp } from '@shared/words/commands'
import InstructionSheet from '../../play/InstructionSheet.vue'
import { keysOrTouch } from '../../shell/face'
import ColdInstructions from './ColdInstructions.vue'

defineProps<{ alsoTyped: readonly CommandHelp[] }>()

const MOUSE =
  'Click a room to walk there, and right-click it to mark it. Point at a clue to light its rooms, or at a room to light its clues; click a statement, or right-click a visited room, to pin it. To shoot, draw, click his room and fire.'
const TOUCH =
  'Tap a room to light its clues, and the bar below offers to walk there, to aim at it and to mark it. Walk on enters every room that is safe by your marks. Tap a statement or a total to light its rooms. Pinch and drag a large district.'
</script>

<template>
  <InstructionSheet
    :instructions="COLD_INSTRUCTIONS"
    :mouse="keysOrTouch(MOUSE, TOUCH)"
    :commands="COLD_COMMANDS"
    :typed="[...typedHelp(COLD_COMMANDS), ...alsoTyped]"
  >
    <template #more><ColdInstructions /></template>
  </InstructionSheet>
</template>
