<script setup lang="ts">
import { matchInstructions } from '@shared/games/wumpi/story/instructions'
import { turfInstructions } from '@shared/games/turf/story/instructions'
import { TURF_COMMANDS } from '@shared/games/turf/commands'
import { WUMPI_COMMANDS } from '@shared/games/wumpi/commands'
import { typedHelp } from '@shared/words/commands'
import { keysOrTouch } from '../shell/face'
import { useLan } from './store'
import InstructionSheet from '../play/InstructionSheet.vue'
import NoirDialog from '../ui/NoirDialog.vue'

const MOUSE = {
  classic:
    'Click a warehouse next door to go there. The red buttons fire down one alley; for a longer shot, draw, click a path and fire. Right-click marks a suspicion.',
  turf: 'Click a warehouse next door to go there, and any other to point it out to your side. A detective who clicks a red room up to two alleys off fires at it, and Shift-click fires at any. A boss clicks his own room to collect.',
}

const TOUCH = {
  classic:
    'Tap a warehouse next door, or its door, to go there. The red buttons fire down one alley; for a longer shot, draw, tap a path and fire. Pinch and drag the map.',
  turf: 'Tap a warehouse next door, or its door, to go there, and any other to point it out to your side. A detective who taps a red room, or its button, fires at it; Aim fires at the next room that you tap. Pinch and drag the map.',
}

const lan = useLan()
const game = lan.match?.game ?? lan.chosenGame
const commands = game === 'turf' ? TURF_COMMANDS : WUMPI_COMMANDS
const instructions =
  game === 'turf' ? turfInstructions(lan.match?.seconds ?? undefined) : matchInstructions(lan.match?.pace)
</script>

<template>
  <NoirDialog :title="instructions.title" width="60rem" paper>
    <InstructionSheet
      :instructions
      :commands
      :typed="typedHelp(commands)"
      :mouse="keysOrTouch(MOUSE[game], TOUCH[game])"
    />
  </NoirDialog>
</template>
