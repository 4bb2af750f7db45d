<script setup lang="ts">
import type { District } from '@shared/cave/district'
import { useDevicePixelRatio } from '@vueuse/core'
import { useTemplateRef, watch } from 'vue'
import type { Palette } from '../art/portraits'
import type { FittedPlan } from '../layout/fitted-plan'
import { paintStreets } from './paint-streets'

const props = defineProps<{ district: District; plan: FittedPlan; palette: Palette }>()

const canvas = useTemplateRef('canvas')
const { pixelRatio } = useDevicePixelRatio()

watch(
  [canvas, pixelRatio, () => props.plan],
  ([canvas, ratio, plan]) => {
    if (!canvas) return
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
