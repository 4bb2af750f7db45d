<script setup lang="ts">
import { runCommand } from '../../shell/commands'
import { useLan } from '../../match/store'
import { useSettings } from '../../bridge/settings'

const lan = useLan()
const settings = useSettings()

function toggle() {
  const discovery = lan.network.state === 'off'
  // The first launch's questions are on the title screen, and no name goes out before they are answered.
  if (discovery && !settings.values.introduced) runCommand('title')
  else void settings.change({ discovery })
}
</script>

<template>
  <button class="btn" :disabled="lan.atStake" @click="toggle">
    {{ lan.network.state === 'off' ? 'Look for players' : 'Stop looking for players' }}
  </button>
</template>
