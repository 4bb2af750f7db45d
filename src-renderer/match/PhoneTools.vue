<script setup lang="ts">
import { ref } from 'vue'
import { runCommand } from '../shell/commands'
import SoundButton from '../shell/SoundButton.vue'
import IconButton from '../ui/IconButton.vue'
import NoirDialog from '../ui/NoirDialog.vue'
import RosterPanel from './RosterPanel.vue'

const rosterShown = ref(false)
</script>

<!-- What the rail offers, on a screen that has no room for one. -->
<template>
  <div class="phone-tools">
    <IconButton icon="people" label="Who is here" @click="rosterShown = true" />
    <IconButton icon="help" label="How to play" @click="runCommand('instructions')" />
    <SoundButton />
    <NoirDialog v-if="rosterShown" title="Who is here" @dismiss="rosterShown = false">
      <RosterPanel />
    </NoirDialog>
  </div>
</template>

<style scoped>
.phone-tools {
  display: flex;
  flex: none;
  justify-content: end;
}
</style>
