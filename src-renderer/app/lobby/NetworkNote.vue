<script setup lang="ts">
import { runCommand } from '../../shell/commands'
import { useLan } from '../../match/store'
import { useSettings } from '../../bridge/settings'

import DiscoveryButton from './DiscoveryButton.vue'

const lan = useLan()
const settings = useSettings()
</script>

<template>
  <div class="network-note" :data-network="lan.network.state">
    <p role="status" :class="lan.network.state === 'failed' ? 'trouble' : 'muted'">
      {{
        lan.network.message ??
        'Listening for other players. Anyone who starts the game on this network appears here.'
      }}
    </p>
    <DiscoveryButton
      v-if="lan.network.state === 'off' && !(settings.values.introduced && settings.values.discovery)"
      class="small"
    />
    <button v-else class="btn small" @click="runCommand('diagnostics')">Help me connect</button>
  </div>
</template>

<style scoped>
.network-note {
  display: grid;
  justify-items: start;
  gap: 0.5rem;
  font-size: 0.75rem;
  line-height: 1.35;
  overflow-wrap: anywhere;
}
</style>
