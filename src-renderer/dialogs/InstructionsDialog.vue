<script setup lang="ts">
import { INSTRUCTIONS } from '@shared/narrative/instructions'
import { ref } from 'vue'
import ChoiceGroup from '../components/ChoiceGroup.vue'
import InstructionSheet from '../components/InstructionSheet.vue'
import NoirDialog from '../components/NoirDialog.vue'
import { RULE_CHOICES } from '../solo/captions'
import { typedHelp } from '../solo/take-line'
import { useCase } from '../stores/case'

const MOUSE =
  'Click a warehouse next door to walk there. To shoot, draw, click a path and fire. Drag to turn the district, scroll to zoom, and right-click to mark a suspicion.'
const KEYS: [string[], string][] = [
  [['F1', 'F2', 'F3'], 'take an exit; with Shift, fire down it'],
  [['F5'], 'draw or holster; the exit keys then lay the path'],
  [['Enter'], 'fire along the path'],
  [['Backspace'], 'take a leg back'],
  [['F6', 'F7', 'F8'], 'notebook, hint, watch the detective'],
  [['Home'], 'turn the view back to you'],
]

const rules = ref(useCase().sheet?.view.rules ?? 'noir')
</script>

<template>
  <NoirDialog title="Instructions" width="60rem" paper>
    <InstructionSheet
      :instructions="INSTRUCTIONS[rules]"
      :mouse="MOUSE"
      :keys="KEYS"
      :typed="typedHelp(rules)"
    >
      <ChoiceGroup v-model="rules" legend="Rules" :choices="RULE_CHOICES" />
    </InstructionSheet>
  </NoirDialog>
</template>
