<script setup lang="ts">
import { computed, ref, watch } from 'vue'
import type { Tier } from '../../../scene/effects'
import FlatMap from '../../../scene/flat/FlatMap.vue'
import type { Frame } from '../../../scene/frame'
import type { Flood, Lighting } from '../../../scene/lighting'
import SolidMap from '../../../scene/solid/SolidMap.vue'
import { useWebGl } from '../../../scene/solid/webgl'
import type { Layout } from './layout'

// The solid's streets and roofs, and the rooms that are out of sight. The rest are drawn over it, as on the plan.

const props = defineProps<{ frame: Frame; layout: Layout; flood: Flood | null; tier: Tier }>()
const emit = defineEmits<{ ready: [] }>()

const streets = computed((): Frame => ({
  ...props.frame,
  rooms: props.frame.rooms.map((spot, index) => ({
    ...spot,
    size: props.layout.rooms[index]!.sight === 'hidden' ? spot.size * 0.6 : 0,
  })),
}))
const lighting: Lighting = { here: null, crossroads: null, prominence: props.frame.rooms.map(() => 0) }

const webGl = useWebGl(ref(false))
watch(webGl.working, (working) => working || emit('ready'), { immediate: true })
</script>

<template>
  <div class="district-solid" aria-hidden="true">
    <SolidMap
      v-if="webGl.wanted.value"
      :key="webGl.attempt.value"
      class="layer"
      :frame="webGl.working.value ? streets : null"
      :lighting
      :flood
      :tier
      v-on="webGl.listeners"
      @ready="emit('ready')"
    />
    <FlatMap v-if="!webGl.working.value" class="layer" :frame="streets" :lighting :flood />
  </div>
</template>

<style scoped>
.layer {
  position: absolute;
  inset: 0;
  width: 100%;
  height: 100%;
}
</style>
