<script setup lang="ts">
import { COLD_COMMANDS } from '@shared/games/cold/commands'
import { COLD_INSTRUCTIONS } from '@shared/games/cold/story/instructions'
import { typedHelp, type CommandHelp } from '@shared/words/commands'
import InstructionSheet from '../../play/InstructionSheet.vue'
import ColdInstructions from './ColdInstructions.vue'

defineProps<{ alsoTyped: readonly CommandHelp[] }>()

const MOUSE =
  'Click a room to walk there, and right-click it to mark it. Point at a clue to light its rooms, or at a room to light its clues; click a statement, or right-click a visited room, to pin it. To shoot, draw, click his room and fire.'
</script>

<template>
  <InstructionSheet
    :instructions="COLD_INSTRUCTIONS"
    :mouse="MOUSE"
    :commands="COLD_COMMANDS"
    :typed="[...typedHelp(COLD_COMMANDS), ...alsoTyped]"
  >
    <template #more><ColdInstructions /></template>
  </InstructionSheet>
</template>
