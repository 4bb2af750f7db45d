<script setup lang="ts">
import { useTemplateRef, watchSyncEffect } from 'vue'
import { onCommand } from '../shell/commands'
import type { DistrictView } from '../scene/district-view'
import DistrictMap from '../scene/DistrictMap.vue'
import { useSettings } from '../bridge/settings'
import { useMapForm } from './map-form'

const { district } = defineProps<{ district: DistrictView }>()

const settings = useSettings()
const form = useMapForm()
const map = useTemplateRef('map')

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
