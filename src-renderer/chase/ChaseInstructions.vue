<script setup lang="ts">
import { typedHelp, type CommandTable } from '@shared/words/commands'
import type { Instructions } from '@shared/words/instructions'
import InstructionSheet from '../play/InstructionSheet.vue'
import { keysOrTouch } from '../shell/face'
import NoirDialog from '../ui/NoirDialog.vue'

defineProps<{ instructions: Instructions; commands: CommandTable; mouse: string; touch: string }>()
</script>

<template>
  <NoirDialog :title="instructions.title" width="60rem" paper>
    <InstructionSheet
      :instructions
      :commands
      :typed="typedHelp(commands)"
      :mouse="keysOrTouch(mouse, touch)"
    />
  </NoirDialog>
</template>
