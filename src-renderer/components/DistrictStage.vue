<script setup lang="ts">
import { useTemplateRef } from 'vue'
import { onCommand } from '../commands'
import { isEditing, useKeys } from '../composables/keys'
import type { DistrictView } from '../scene/district-view'
import DistrictMap from '../scene/DistrictMap.vue'
import { useSettings } from '../stores/settings'

defineProps<{ district: DistrictView }>()

const settings = useSettings()
const map = useTemplateRef('map')
const recentre = () => map.value?.recentre()

onCommand('recentre', recentre)
useKeys({ Home: (event) => !isEditing(event) && recentre() })
</script>

<template>
  <DistrictMap
    ref="map"
    :district
    :flat="settings.values.flatMap"
    :effects="settings.values.effects"
    :reduced-motion="settings.reducedMotion"
  />
</template>
