<script setup lang="ts">
import type { Room } from '@shared/cave/cave'
import { CAVE_TITLES } from '@shared/cave/catalogue'
import type { Settings } from '@shared/settings'
import { promiseTimeout, useElementSize } from '@vueuse/core'
import { computed, shallowRef, toRef, useTemplateRef, watch } from 'vue'
import { HOLD_MS } from './after-paint'
import type { Direction } from './directions'
import type { DistrictView } from './district-view'
import { governor } from './effects'
import FlatMap from './flat/FlatMap.vue'
import { useGestures } from './gestures'
import { lightingOf, type Lighting } from './lighting'
import MapOverlay from './overlay/MapOverlay.vue'
import SolidMap from './solid/SolidMap.vue'
import { useWebGl } from './solid/webgl'
import { useStage } from './stage'
import NightSky from './weather/NightSky.vue'
import RainFall from './weather/RainFall.vue'

const props = defineProps<{
  district: DistrictView
  flat: boolean
  effects: Settings['effects']
  reducedMotion: boolean
}>()
const emit = defineEmits<{
  pick: [room: Room, event: MouseEvent]
  mark: [room: Room]
  hover: [room: Room | null]
  /** Which way each exit lies, from the player's room or from the end of the path that he is aiming. */
  directions: [directions: readonly Direction[] | null]
}>()

const root = useTemplateRef('root')
const { width, height } = useElementSize(root)
const measured = computed(() => width.value > 0 && height.value > 0)
const size = computed(() => ({
  width: Math.round(width.value) || 800,
  height: Math.round(height.value) || 600,
}))

const webGl = useWebGl(toRef(props, 'flat'))
const flat = computed(() => props.flat || !webGl.working.value)
const tier = computed(() => (props.effects === 'auto' ? governor.tier.value : props.effects))

const stage = useStage({
  district: toRef(props, 'district'),
  flat,
  size,
  reducedMotion: toRef(props, 'reducedMotion'),
})
const { frame, act, flood } = stage
/** The way between solid and plan is drawn flat too, so that it needs no WebGL. */
const drawnFlat = computed(() => flat.value || stage.unfolding.value)
/** A move's signs hold still with the scene, so that placing and painting them does not delay the page's own answer. */
const signed = shallowRef(props.district)
const heldBack = shallowRef(false)
watch(
  () => props.district,
  async (district, before) => {
    // The same move comes a second time, once the keys of its exits are known.
    if (heldBack.value) return
    const moved = district.cave === before.cave && district.motion?.id !== before.motion?.id
    heldBack.value = moved && !props.reducedMotion
    if (heldBack.value) await promiseTimeout(HOLD_MS)
    signed.value = props.district
    heldBack.value = false
  },
)
const signedAct = computed<typeof act.value>((before = null) => (heldBack.value ? before : act.value))

const lighting = computed<Lighting>((before) => {
  const now = lightingOf(props.district)
  // A match sends many views that change nothing here, and each would cost a frame.
  return before && JSON.stringify(before) === JSON.stringify(now) ? before : now
})

const pickable = (room: Room | null) => room !== null && props.district.pickable.includes(room)
const { hovered, dragging } = useGestures(root, stage, {
  click: (room, event) => pickable(room) && emit('pick', room, event),
  mark: (room) => emit('mark', room),
})
watch(stage.directions, (directions) => emit('directions', directions), { immediate: true })
watch(hovered, (room) => emit('hover', room))

const description = computed(() => {
  const { caveKind, cave, player } = props.district
  const where = player
    ? ` You are in ${player.room}, with alleys to ${cave[player.room - 1]!.join(', ')}.`
    : ''
  return `Map: ${CAVE_TITLES[caveKind]}, ${cave.length} warehouses.${where} Arrow keys move the view; plus and minus zoom.`
})

defineExpose({ recentre: stage.recentre, skip: stage.skip })
</script>

<template>
  <div
    ref="root"
    class="district-map"
    :class="{ dragging, pointing: pickable(hovered), aiming: district.aim }"
    :data-map="flat ? 'flat' : '3d'"
    :data-effects="tier"
    role="img"
    :aria-label="description"
    :tabindex="district.player ? 0 : undefined"
  >
    <NightSky class="layer" :flood="flood" />
    <template v-if="measured">
      <SolidMap
        v-if="webGl.wanted.value"
        :key="webGl.attempt.value"
        class="layer"
        :frame="drawnFlat ? null : frame"
        :lighting="lighting"
        :flood="flood"
        :tier="tier"
        v-on="webGl.listeners"
      />
      <FlatMap v-if="drawnFlat" class="layer" :frame="frame" :lighting="lighting" :flood="flood" />
      <RainFall v-if="!district.colour" class="layer" :tier="tier" :still="reducedMotion" />
      <MapOverlay
        class="layer"
        :district="signed"
        :frame="frame"
        :act="signedAct"
        :hovered="district.selected ?? hovered"
      />
    </template>
  </div>
</template>

<style scoped>
.district-map {
  position: relative;
  width: 100%;
  height: 100%;
  contain: strict;
  background: #0a0b0d;
  cursor: grab;
  user-select: none;
  touch-action: none;
}
.layer {
  position: absolute;
  inset: 0;
  width: 100%;
  height: 100%;
}
.aiming {
  cursor: crosshair;
}
.pointing:not(.aiming) {
  cursor: pointer;
}
.dragging {
  cursor: grabbing;
}
.district-map:focus-visible::after {
  content: '';
  position: absolute;
  inset: 2px;
  border: 2px solid #f0b654;
}
</style>
