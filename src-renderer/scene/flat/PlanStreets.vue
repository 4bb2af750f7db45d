<script setup lang="ts">
import type { District } from '@shared/cave/district'
import { useDevicePixelRatio } from '@vueuse/core'
import { ref, useTemplateRef, watch } from 'vue'
import { afterPaint } from '../after-paint'
import type { Palette } from '../art/portraits'
import type { FittedPlan } from '../layout/fitted-plan'
import { paintStreets } from './paint-streets'

const props = defineProps<{ district: District; plan: FittedPlan; palette: Palette }>()

const canvas = useTemplateRef('canvas')
const { pixelRatio } = useDevicePixelRatio()

// The rooms are shown, and take input, a frame before the streets.
const shown = ref(false)
void afterPaint().then(() => (shown.value = true))

watch(
  [canvas, pixelRatio, () => props.plan, shown],
  ([canvas, ratio, plan, shown]) => {
    if (!canvas || !shown) return
    Object.assign(canvas, { width: plan.width * ratio, height: plan.height * ratio })
    // It is painted once, so the GPU would only slow it.
    const pen = canvas.getContext('2d', { willReadFrequently: true })!
    pen.scale(ratio, ratio)
    paintStreets(pen, props.district, plan, props.palette)
  },
  { flush: 'post' },
)
</script>

<template>
  <canvas ref="canvas" aria-hidden="true" />
</template>
