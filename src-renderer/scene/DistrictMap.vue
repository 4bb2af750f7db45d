<script setup lang="ts">
import type { Room } from '@shared/cave/cave'
import type { Settings } from '@shared/settings'
import { useElementSize } from '@vueuse/core'
import { computed, useTemplateRef } from 'vue'
import { poseFacing } from './camera'
import type { DistrictView } from './district-view'
import { frameOf } from './frame'
import { pathThrough } from './geometry'
import { planOf } from './layout/plan'

const props = defineProps<{
  district: DistrictView
  flat: boolean
  effects: Settings['effects']
  reducedMotion: boolean
}>()
const emit = defineEmits<{ pick: [room: Room]; mark: [room: Room]; hover: [room: Room | null] }>()

const { width, height } = useElementSize(useTemplateRef('root'), { width: 400, height: 250 })
const plan = computed(() => planOf(props.district.caveKind, props.district.cave, true))
const frame = computed(() => {
  const size = { width: width.value, height: height.value }
  return frameOf(plan.value, poseFacing(plan.value, null, size), size)
})

// The flat map neither moves nor animates yet.
defineExpose({ recentre() {}, skip() {} })
</script>

<template>
  <div ref="root" class="district-map" data-map="flat" role="img" aria-label="Map of the district">
    <svg>
      <path
        v-for="(alley, i) in frame.alleys"
        :key="i"
        :d="pathThrough(alley.line)"
        stroke="#666"
        fill="none"
      />
      <g
        v-for="(spot, i) in frame.rooms"
        :key="i"
        :data-map-room="i + 1"
        :transform="`translate(${spot.x} ${spot.y})`"
        @click="district.pickable.includes(i + 1) && emit('pick', i + 1)"
        @contextmenu.prevent="emit('mark', i + 1)"
        @pointerenter="emit('hover', i + 1)"
        @pointerleave="emit('hover', null)"
      >
        <circle r="14" :fill="district.player?.room === i + 1 ? '#f0b654' : '#e8e2d4'" />
        <text y="5" text-anchor="middle" fill="#0a0b0d">{{ i + 1 }}</text>
      </g>
    </svg>
  </div>
</template>

<style scoped>
.district-map {
  position: relative;
  width: 100%;
  height: 100%;
}
svg {
  position: absolute;
  width: 100%;
  height: 100%;
}
</style>
