<script setup lang="ts">
import type { CaseSheet } from '@shared/games/classic/sheet'
import { runCommand } from '../../shell/commands'
import { face } from '../../shell/face'
import { commandItem, useMenuItems } from '../../shell/menu'
import { useAssistance } from '../../solo/assistance'
import IconButton from '../../ui/IconButton.vue'
import MapSwitches from '../../play/MapSwitches.vue'

const { sheet } = defineProps<{ sheet: CaseSheet }>()

const assistance = useAssistance()

useMenuItems(() => [
  commandItem('Start over', 'again', 'replay-case'),
  commandItem('Share this case', 'copy', 'share'),
  ...(sheet.truth ? [] : [commandItem('Peek', 'eye', 'peek')]),
  ...(sheet.over
    ? []
    : [{ ...commandItem('Watch him work', 'play', 'watch-detective'), on: assistance.watching }]),
])
</script>

<template>
  <div class="tools">
    <template v-if="!face.phone">
      <IconButton icon="again" label="Replay this case" @click="runCommand('replay-case')" />
      <IconButton
        icon="eye"
        label="Peek at where everything is (assisted)"
        :disabled="sheet.truth !== null"
        @click="runCommand('peek')"
      />
    </template>
    <MapSwitches />
  </div>
</template>

<style scoped>
.tools {
  display: flex;
  margin-left: auto;
}
</style>
