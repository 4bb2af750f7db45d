<script setup lang="ts">
import { INSIDE_MAN_COMMANDS } from '@shared/games/inside-man/commands'
import { INSTRUCTIONS } from '@shared/games/inside-man/story/instructions'
import { typedHelp } from '@shared/words/commands'
import InstructionSheet from '../../play/InstructionSheet.vue'
import NoirDialog from '../../ui/NoirDialog.vue'

defineProps<{ terms?: object }>()
</script>

<template>
  <NoirDialog :title="INSTRUCTIONS.title" width="60rem" paper>
    <InstructionSheet
      :instructions="INSTRUCTIONS"
      :commands="INSIDE_MAN_COMMANDS"
      :typed="typedHelp(INSIDE_MAN_COMMANDS)"
      mouse="Press a button to choose, and another to change your mind. Your role shows only while you hold its button down."
    />
  </NoirDialog>
</template>
