<script setup lang="ts">
import { CLASSIC_COMMANDS } from '@shared/games/classic/commands'
import { COLD_COMMANDS } from '@shared/games/cold/commands'
import { COLD_INSTRUCTIONS } from '@shared/games/cold/story/instructions'
import { commandHelp, INSTRUCTIONS } from '@shared/games/classic/story/instructions'
import { typedHelp } from '@shared/words/commands'
import { ref } from 'vue'
import ColdInstructions from '../games/cold/ColdInstructions.vue'
import ChoiceGroup from '../ui/ChoiceGroup.vue'
import InstructionSheet from '../play/InstructionSheet.vue'
import NoirDialog from '../ui/NoirDialog.vue'
import { RULE_CHOICES } from '../games/classic/captions'
import { useCase } from './store'

const MOUSE =
  'Click a warehouse next door, or one where you have been, to walk there. Shift-click fires next door; for a longer shot, draw, click a path and fire. Drag to turn the district, scroll to zoom, and right-click to mark a suspicion.'

const COLD_MOUSE =
  'Click a room to walk there, and right-click it to mark it. Point at a clue to light its rooms, or at a room to light its clues; click a statement, or right-click a visited room, to pin it. To shoot, draw, click his room and fire.'
const CHOICES = [...RULE_CHOICES, { value: 'cold' as const, text: COLD_INSTRUCTIONS.title }]

const rules = ref((useCase().sheetOf('classic') ?? useCase().sheetOf('cold'))?.view.rules ?? 'noir')
</script>

<template>
  <NoirDialog title="Instructions" width="60rem" paper>
    <InstructionSheet
      :instructions="rules === 'cold' ? COLD_INSTRUCTIONS : INSTRUCTIONS[rules]"
      :mouse="rules === 'cold' ? COLD_MOUSE : MOUSE"
      :commands="rules === 'cold' ? COLD_COMMANDS : CLASSIC_COMMANDS"
      :typed="rules === 'cold' ? typedHelp(COLD_COMMANDS) : commandHelp(rules)"
    >
      <ChoiceGroup v-model="rules" legend="Rules" :choices="CHOICES" />
      <template v-if="rules === 'cold'" #more><ColdInstructions /></template>
    </InstructionSheet>
  </NoirDialog>
</template>
