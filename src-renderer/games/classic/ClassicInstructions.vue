<script setup lang="ts">
import { CLASSIC_COMMANDS } from '@shared/games/classic/commands'
import { commandHelp, INSTRUCTIONS } from '@shared/games/classic/story/instructions'
import type { CommandHelp } from '@shared/words/commands'
import { ref } from 'vue'
import InstructionSheet from '../../play/InstructionSheet.vue'
import { keysOrTouch } from '../../shell/face'
import { useCase } from '../../solo/store'
import ChoiceGroup from '../../ui/ChoiceGroup.vue'
import { RULE_CHOICES } from './captions'

defineProps<{ alsoTyped: readonly CommandHelp[] }>()

const MOUSE =
  'Click a warehouse next door, or one where you have been, to walk there. Shift-click fires next door; for a longer shot, draw, click a path and fire. Drag to turn the district, scroll to zoom, and right-click to mark a suspicion.'
const TOUCH =
  'Tap a warehouse or its door. The bar below then offers to walk there, to aim at it or to mark it. With the revolver drawn, each tap carries the round further, and only Fire lets it go. Drag to turn the district, and pinch to zoom.'

const rules = ref(useCase().sheetOf('classic')?.view.rules ?? 'noir')
</script>

<template>
  <InstructionSheet
    :instructions="INSTRUCTIONS[rules]"
    :mouse="keysOrTouch(MOUSE, TOUCH)"
    :commands="CLASSIC_COMMANDS"
    :typed="[...commandHelp(rules), ...alsoTyped]"
  >
    <ChoiceGroup v-model="rules" legend="Rules" :choices="RULE_CHOICES" />
  </InstructionSheet>
</template>
