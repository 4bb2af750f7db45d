<script setup lang="ts">
import type { Species } from '@shared/lan/terms'
import MugShot from '../../match/MugShot.vue'
import { colourOf, shapeOf } from './looks'

defineProps<{ seat: number; side: Species; dead?: boolean }>()
</script>

<template>
  <MugShot
    :species="side"
    :dead
    :style="{ '--wall': dead ? undefined : colourOf(seat), clipPath: shapeOf(seat), borderRadius: 0 }"
  />
</template>
