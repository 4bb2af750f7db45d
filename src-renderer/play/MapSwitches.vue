<script setup lang="ts">
import { runCommand } from '../app/commands'
import { face } from '../app/face'
import { withKey } from '../app/key-names'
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
