<script setup lang="ts">
import type { CaseSheet } from '@shared/games/classic/sheet'
import { runCommand } from '../../shell/commands'
import IconButton from '../../ui/IconButton.vue'
import MapSwitches from '../../play/MapSwitches.vue'

defineProps<{ sheet: CaseSheet }>()
</script>

<template>
  <span v-if="sheet.view.fair" class="tag" title="This case can be solved without a gamble">Fair</span>
  <span v-if="sheet.assisted" class="tag" title="Help was taken, so this case is counted apart"
    >Assisted</span
  >
  <span v-else-if="sheet.repeat" class="tag" title="Only a first attempt counts">Repeat</span>
  <div class="tools">
    <IconButton icon="again" label="Replay this case" @click="runCommand('replay-case')" />
    <IconButton
      icon="eye"
      label="Peek at where everything is (assisted)"
      :disabled="sheet.truth !== null"
      @click="runCommand('peek')"
    />
    <MapSwitches />
  </div>
</template>

<style scoped>
.tools {
  display: flex;
  margin-left: auto;
}
</style>
