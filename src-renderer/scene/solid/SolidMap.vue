<script setup lang="ts">
import { useDevicePixelRatio } from '@vueuse/core'
import { onBeforeUnmount, onMounted, shallowRef, useTemplateRef, watch } from 'vue'
import { afterPaint, HOLD_MS } from '../after-paint'
import { governor, type Tier } from '../effects'
import type { Frame } from '../frame'
import type { Flood, Lighting } from '../lighting'
import type { SolidScene } from './solid-scene'

/** `frame` is null while the flat map stands in. */
const props = defineProps<{ frame: Frame | null; lighting: Lighting; flood: Flood | null; tier: Tier }>()
const emit = defineEmits<{ missing: []; lost: []; ready: [] }>()

const canvas = useTemplateRef('canvas')
const scene = shallowRef<SolidScene>()
const { pixelRatio } = useDevicePixelRatio()
let context: WebGL2RenderingContext | null = null

function isSoftware(gl: WebGL2RenderingContext) {
  const names = gl.getExtension('WEBGL_debug_renderer_info')
  return /swiftshader|llvmpipe|basic render/i.test(
    names ? gl.getParameter(names.UNMASKED_RENDERER_WEBGL) : '',
  )
}

onMounted(async () => {
  // The page is painted, and takes input, before three.js is even fetched.
  await afterPaint()
  const { SolidScene } = await import('./solid-scene')
  if (!canvas.value) return
  context = canvas.value.getContext('webgl2', { antialias: false, powerPreference: 'low-power' })
  if (!context || context.isContextLost()) return emit('missing')
  if (isSoftware(context)) governor.noGpu()
  scene.value = new SolidScene(context)
  emit('ready')
})

let stale = false
function draw() {
  const { frame, lighting, flood, tier } = props
  stale = false
  if (!scene.value || !frame) return
  scene.value.draw({ frame, lighting, flood }, tier, pixelRatio.value)
  governor.frameDrawn(performance.now())
}

// What moves is drawn at once, to keep step with the signs over it.
watch([scene, () => props.frame, () => props.flood, () => props.tier, pixelRatio], draw, { flush: 'post' })
// A change of light waits for the motion that usually follows, and is drawn alone only if none does.
watch(
  () => props.lighting,
  () => {
    stale = true
    setTimeout(() => stale && draw(), HOLD_MS + 30)
  },
)

async function restored() {
  // three.js hears of it after this listener, and draws nothing until it has.
  await afterPaint()
  emit('ready')
}

onBeforeUnmount(() => {
  scene.value?.dispose()
  scene.value = undefined
  // Otherwise its buffers would wait for the garbage collector.
  context?.getExtension('WEBGL_lose_context')?.loseContext()
})
</script>

<template>
  <canvas
    ref="canvas"
    :class="{ drawn: scene && frame }"
    @webglcontextlost.prevent="emit('lost')"
    @webglcontextrestored="restored"
  />
</template>

<style scoped>
canvas:not(.drawn) {
  visibility: hidden;
}
</style>
