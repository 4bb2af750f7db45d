<script lang="ts">
/** Each is told from the others by outline alone. */
const ICONS = {
  wumpus: 'M1 2q2 3 4 2l1-1h4l1 1q2 1 4-2 0 5-3 6h3v1.6H1V8h3Q1 7 1 2M4 11l3.4 1L5 14zM12 11l-3.4 1L11 14z',
  pit: 'M0 4h6L4.5 6l2 1.6H0zM16 4h-5l1 2-2.5 1.6H16zM6.7 7.5h2.6V11H12l-4 4.5L4 11h2.7z',
  bats: 'M.5 3.5H10l2.5 4 3 .8V12H14a2 2 0 0 1-4 0H6a2 2 0 0 1-4 0H.5zM8 5v2.6h2.8L9.2 5z',
  quiet:
    'M4.5 1q2.5 1 2 7h-3.5q-1.5-6 1.5-7M3.2 9h3.2q.3 3-1.5 3T3.2 9M11.5 4q3 1 1.5 7H9.5q-.5-6 2-7M9.6 12h3.2q0 3-1.7 3t-1.5-3',
  loud: 'M0 5.5h3L7.5 1.5v13L3 10.5H0zM9.3 5l1.2-1q3.2 4 0 8l-1.2-1q2.4-3 0-6M12 2.3l1.2-1q5.4 6.7 0 13.4l-1.2-1q4.6-5.7 0-11.4',
  cop: 'M8 0q3 2 7 1.5Q16 12 8 16 0 12 1 1.5 5 2 8 0M8 3.5 6.9 6.4H3.8l2.5 1.9-.9 3L8 9.5l2.6 1.8-.9-3 2.5-1.9H9.1z',
  honest: 'M8 0q3 2 7 1.5Q16 12 8 16 0 12 1 1.5 5 2 8 0M3.5 8l3.4 3.5L12.6 5l-1.5-1.3-4.3 5L5 6.6z',
  bought:
    'M7 0q-3 2-6 1.5Q0 11.5 6.5 15.5L8 11 5 8l3-3.5zM9.5.6q2.5 1.3 5.5.9 1 10-6.3 14.2l1.8-5.2L7.8 8l2.7-3.2z',
  pin: 'M4 0h8v2h-1.2l.6 5L14 9v1.5H9L8 16l-1-5.5H2V9l2.6-2 .6-5H4z',
  safe: 'M1.5 8.5l2-2 3 3 6-7 2.2 2-8.2 9z',
}

export type SignIconName = keyof typeof ICONS
</script>

<script setup lang="ts">
defineProps<{ icon: SignIconName }>()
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
