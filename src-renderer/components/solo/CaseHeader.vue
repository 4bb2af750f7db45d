<script setup lang="ts">
import type { CaseSheet } from '@shared/solo/sheet'
import { runCommand } from '../../commands'
import { useSettings } from '../../stores/settings'
import IconButton from '../IconButton.vue'

defineProps<{ sheet: CaseSheet }>()

const settings = useSettings()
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
    <IconButton
      icon="map"
      label="Flat map"
      :aria-pressed="settings.values.flatMap"
      @click="runCommand('toggle-map')"
    />
    <IconButton icon="centre" label="Recentre the view (Home)" @click="runCommand('recentre')" />
  </div>
</template>

<style scoped>
.tools {
  display: flex;
  margin-left: auto;
}
</style>
