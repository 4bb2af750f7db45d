<script setup lang="ts">
import type { Side } from '@shared/games/turf/terms'
import MugShot from '../../app/lobby/MugShot.vue'
import { colourOf, shapeOf } from './looks'

defineProps<{ seat: number; side: Side; dead?: boolean }>()
</script>

<template>
  <MugShot
    :species="side"
    :dead
    :style="{ '--wall': dead ? undefined : colourOf(seat), clipPath: shapeOf(seat), borderRadius: 0 }"
  />
</template>
