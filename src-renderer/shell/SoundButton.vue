<script setup lang="ts">
import { useSettings } from '../bridge/settings'
import IconButton from '../ui/IconButton.vue'
import { runCommand } from './commands'

const settings = useSettings()
</script>

<template>
  <IconButton
    :icon="settings.values.muted ? 'muted' : 'sound'"
    :label="settings.values.muted ? 'Turn the sound on' : 'Mute the sound'"
    @click="runCommand('toggle-mute')"
  />
</template>
