<script setup lang="ts">
import { FIXED_CAVES } from '@shared/cave/catalogue'
import { exitsOf, roomsOf } from '@shared/cave/cave'
import { useElementSize, useRafFn } from '@vueuse/core'
import { computed, ref, shallowRef, useTemplateRef, watchEffect } from 'vue'
import { useSettings } from '../../bridge/settings'
import { useAttention } from '../../scene/attention'
import { about, dragged, UP } from '../../scene/camera'
import { governor } from '../../scene/effects'
import { poseFacing } from '../../scene/facing'
import FlatMap from '../../scene/flat/FlatMap.vue'
import { frameOf } from '../../scene/frame'
import { planOf } from '../../scene/layout/plan'
import type { Lighting } from '../../scene/lighting'
import SolidMap from '../../scene/solid/SolidMap.vue'
import { useWebGl } from '../../scene/solid/webgl'
import RainFall from '../../scene/weather/RainFall.vue'
import { townColour } from '../../shell/entrances'

const RADIANS_A_MS = 0.00006
const LIT_ROOM = 1

const cave = FIXED_CAVES.dodecahedron
const plan = planOf('dodecahedron', cave, false)
const lighting: Lighting = {
  here: LIT_ROOM,
  crossroads: LIT_ROOM,
  prominence: roomsOf(cave).map((room) => ([LIT_ROOM, ...exitsOf(cave, LIT_ROOM)].includes(room) ? 1 : 0.7)),
}

const settings = useSettings()
const root = useTemplateRef('root')
const { width, height } = useElementSize(root)
/** Square, so that it keeps its true shape. */
const size = computed(() => {
  const side = Math.floor(Math.min(width.value, height.value))
  return { width: side, height: side }
})
const pose = shallowRef(poseFacing(plan, LIT_ROOM, { width: 600, height: 600 }))
const frame = computed(() => frameOf(plan, pose.value, size.value))
const flood = computed(() => {
  const { share } = townColour.value
  const side = size.value.width
  return share > 0 ? { x: side / 2, y: side, radius: side * (0.15 + 0.85 * share), done: share === 1 } : null
})

const webGl = useWebGl(ref(false))
const drawn = ref(false)
const solid = computed(() => webGl.working.value && !settings.values.flatMap)
const tier = computed(() =>
  settings.values.effects === 'auto' ? governor.tier.value : settings.values.effects,
)

const attended = useAttention()
const spin = useRafFn(
  ({ delta }) => {
    const turn = about(UP, RADIANS_A_MS * Math.min(delta, 100)).multiply(pose.value.turn)
    pose.value = { ...pose.value, turn }
  },
  { immediate: false, fpsLimit: 40 },
)
// Without a graphics card, turning it would keep a core busy.
watchEffect(() => {
  const turning = drawn.value && solid.value && attended.value && tier.value !== 'low'
  if (turning && !settings.reducedMotion) spin.resume()
  else spin.pause()
})

/** Safari gives a finger no `movementX`. */
let last = { x: 0, y: 0 }

function drag({ type, buttons, isPrimary, x, y }: PointerEvent) {
  if (!isPrimary) return
  if (buttons && type === 'pointermove')
    pose.value = dragged(plan, pose.value, { x: x - last.x, y: y - last.y }, size.value)
  last = { x, y }
}
</script>

<template>
  <div
    ref="root"
    class="title-solid"
    aria-hidden="true"
    @pointerdown="drag"
    @pointermove="drag"
    @mousedown.prevent
  >
    <div v-if="size.width > 0" class="globe" :style="{ width: `${size.width}px` }">
      <SolidMap
        v-if="webGl.wanted.value && !settings.values.flatMap"
        :key="webGl.attempt.value"
        :frame="solid ? frame : null"
        :lighting
        :flood
        :tier
        v-on="webGl.listeners"
        @ready="drawn = true"
      />
      <FlatMap v-if="!solid" :frame :lighting :flood />
    </div>
    <div class="weather"><RainFall v-if="townColour.share < 1" :tier :still="settings.reducedMotion" /></div>
  </div>
</template>

<style scoped>
.title-solid {
  position: relative;
}

.globe {
  position: absolute;
  top: 50%;
  left: 50%;
  aspect-ratio: 1;
  translate: -50% -50%;
  /* The town would show through its glass. */
  background: radial-gradient(closest-side, #14161b 66%, #14161b00 84%);
  cursor: grab;
  touch-action: none;
}

.globe > *,
.weather > * {
  position: absolute;
  inset: 0;
  width: 100%;
  height: 100%;
}

.weather {
  position: fixed;
  inset: 0;
  z-index: -1;
  overflow: hidden;
  pointer-events: none;
}
</style>
