<script setup lang="ts">
import { encode } from 'uqr'
import { computed } from 'vue'

const { link } = defineProps<{ link: string }>()

const code = computed(() => encode(link, { ecc: 'M', border: 4 }))
const squares = computed(() =>
  code.value.data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : ''))).join(''),
)
</script>

<template>
  <svg
    :viewBox="`0 0 ${code.size} ${code.size}`"
    role="img"
    aria-label="QR code of the guests’ link"
    shape-rendering="crispEdges"
  >
    <rect width="100%" height="100%" fill="#fdf8ec" />
    <path :d="squares" fill="#0a0b0d" />
  </svg>
</template>
