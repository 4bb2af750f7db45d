<script setup lang="ts">
import { runCommand } from '../shell/commands'
import { face } from '../shell/face'
import { withKey } from '../shell/key-names'
import IconButton from '../ui/IconButton.vue'
import { useMapForm } from './map-form'

const form = useMapForm()
</script>

<template>
  <IconButton icon="map" label="Flat map" :aria-pressed="form.flat" @click="runCommand('toggle-map')" />
  <IconButton
    v-if="!face.phone"
    icon="centre"
    :label="withKey('Recentre the view', 'recentre')"
    @click="runCommand('recentre')"
  />
</template>
