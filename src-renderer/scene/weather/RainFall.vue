<script lang="ts">
import { useMemoize } from '@vueuse/core'
import { blankCanvas, scatter, withStops } from '../art/canvas'

const TILE = { width: 360, height: 480 }
/** The same slope as the `fall` animation below. */
const SLANT = -TILE.width / 4 / TILE.height

const rainTile = useMemoize((drops: number, length: number) => {
  const { canvas, pen } = blankCanvas(TILE.width, TILE.height)
  for (let drop = 0; drop < drops; drop++) {
    const streak = length * (0.5 + scatter(drop + 900))
    const [x, y] = [
      20 + scatter(drop + length) * (TILE.width - 20),
      scatter(drop + 300) * (TILE.height - streak),
    ]
    const head = `rgb(200 210 228 / ${0.1 + 0.28 * scatter(drop + 600)})`
    pen.strokeStyle = withStops(pen.createLinearGradient(0, y, 0, y + streak), 'rgb(200 210 228 / 0)', head)
    pen.stroke(new Path2D(`M${x} ${y}l${streak * SLANT} ${streak}`))
  }
  return `url(${canvas.toDataURL()})`
})
</script>

<script setup lang="ts">
import { useAttention } from '../attention'
import type { Tier } from '../effects'

defineProps<{ tier: Tier; still: boolean }>()

const attended = useAttention()
</script>

<template>
  <div class="rain" :class="tier" :data-rain="attended && !still ? 'falling' : 'still'">
    <div v-if="tier === 'high'" class="mist" />
    <div class="sheet" :style="{ backgroundImage: rainTile(70, 34) }" />
    <div v-if="tier === 'high'" class="sheet near" :style="{ backgroundImage: rainTile(12, 70) }" />
  </div>
</template>

<style scoped>
.rain {
  pointer-events: none;
}
/* Only transforms are animated, so the rain costs no script, no painting and no WebGL frame. */
.sheet {
  position: absolute;
  inset: -480px -90px 0 0;
  animation: fall 0.7s linear infinite;
}
.near {
  animation-duration: 0.45s;
}
/* Each step is a whole number of pixels, which a processor can copy without filtering. */
.medium .sheet {
  animation-timing-function: steps(30);
}
.low .sheet {
  animation-timing-function: steps(10);
}
.mist {
  position: absolute;
  inset: 45% -30% -15%;
  background:
    radial-gradient(closest-side, #8792a61f, #8792a600) 10% 80% / 55% 60% no-repeat,
    radial-gradient(closest-side, #8792a61a, #8792a600) 90% 40% / 60% 50% no-repeat;
  animation: drift 22s ease-in-out infinite alternate;
}
[data-rain='still'] > * {
  animation-play-state: paused;
}
[data-rain='still'] > .sheet {
  opacity: 0.6;
}
@keyframes fall {
  to {
    transform: translate(-90px, 480px);
  }
}
@keyframes drift {
  from {
    transform: translateX(-12%);
  }
  to {
    transform: translateX(12%);
  }
}
</style>
