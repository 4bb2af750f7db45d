<script setup lang="ts">
import { runCommand } from '../../shell/commands'
import { withKey } from '../../shell/key-names'
import IconButton from '../../ui/IconButton.vue'

defineProps<{ pressed?: boolean }>()
</script>

<template>
  <IconButton
    icon="solid"
    :label="withKey('See it in 3D', 'toggle-map')"
    :aria-pressed="pressed"
    @click="runCommand('toggle-map')"
  />
</template>
