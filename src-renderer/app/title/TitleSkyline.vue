<script setup lang="ts">
import { townColour } from '../../shell/entrances'
import type { FAR_SKYLINE } from './night-town'

defineProps<{ buildings: typeof FAR_SKYLINE; far?: boolean }>()
</script>

<template>
  <g v-for="building in buildings" :key="building.case">
    <template v-if="building.case in townColour.hues">
      <path
        :d="building.outline"
        :fill="`hsl(${townColour.hues[building.case]} 58% ${far && !building.behindMenu ? 34 : 22}%)`"
        data-coloured
      />
      <path v-if="!building.behindMenu" :d="building.manyWindows" fill="#ffe6a3" opacity="0.7" />
    </template>
    <template v-else>
      <path :d="building.outline" :fill="far ? '#191b20' : '#101114'" />
      <path v-if="far" :d="building.fewWindows" fill="#c9ccd2" opacity="0.3" />
    </template>
  </g>
</template>
