<script lang="ts">
/** Each is told from the others by outline alone. */
const ICONS = {
  wumpus: 'M1 2q2 3 4 2l1-1h4l1 1q2 1 4-2 0 5-3 6h3v1.6H1V8h3Q1 7 1 2M4 11l3.4 1L5 14zM12 11l-3.4 1L11 14z',
  pit: 'M0 4h6L4.5 6l2 1.6H0zM16 4h-5l1 2-2.5 1.6H16zM6.7 7.5h2.6V11H12l-4 4.5L4 11h2.7z',
  bats: 'M.5 3.5H10l2.5 4 3 .8V12H14a2 2 0 0 1-4 0H6a2 2 0 0 1-4 0H.5zM8 5v2.6h2.8L9.2 5z',
  quiet:
    'M4.5 1q2.5 1 2 7h-3.5q-1.5-6 1.5-7M3.2 9h3.2q.3 3-1.5 3T3.2 9M11.5 4q3 1 1.5 7H9.5q-.5-6 2-7M9.6 12h3.2q0 3-1.7 3t-1.5-3',
  safe: 'M1.5 8.5l2-2 3 3 6-7 2.2 2-8.2 9z',
}
</script>

<script setup lang="ts">
defineProps<{ icon: keyof typeof ICONS }>()
</script>

<template>
  <svg viewBox="0 0 16 16" :data-icon="icon"><path :d="ICONS[icon]" /></svg>
</template>

<style scoped>
svg {
  flex: none;
  width: 1em;
  height: 1em;
  fill: currentColor;
  fill-rule: evenodd;
}
</style>
