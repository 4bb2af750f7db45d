<script lang="ts">
// The first case is told, and takes input, before its map is even fetched.
const DistrictMap = defineAsyncComponent(() => afterPaint().then(() => import('../scene/DistrictMap.vue')))
</script>

<script setup lang="ts">
import { defineAsyncComponent, useTemplateRef, watchSyncEffect } from 'vue'
import { onCommand } from '../shell/commands'
import type { DistrictView } from '../scene/district-view'
import { afterPaint } from '../scene/after-paint'
import { useSettings } from '../bridge/settings'
import { useMapForm } from './map-form'

const { district } = defineProps<{ district: DistrictView }>()

const settings = useSettings()
const form = useMapForm()
const map = useTemplateRef<{ recentre(): void }>('map')

watchSyncEffect(() => (form.caveKind = district.caveKind))
onCommand('toggle-map', () => void form.toggle())
onCommand('recentre', () => void map.value?.recentre())
</script>

<template>
  <DistrictMap
    ref="map"
    :district
    :flat="form.flat"
    :effects="settings.values.effects"
    :reduced-motion="settings.reducedMotion"
  />
</template>
