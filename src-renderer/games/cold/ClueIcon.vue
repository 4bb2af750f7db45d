<script lang="ts">
/** Beside the hazards of the classic map. Each is told from the others by outline alone. */
const ICONS = {
  loud: 'M0 5.5h3L7.5 1.5v13L3 10.5H0zM9.3 5l1.2-1q3.2 4 0 8l-1.2-1q2.4-3 0-6M12 2.3l1.2-1q5.4 6.7 0 13.4l-1.2-1q4.6-5.7 0-11.4',
  cop: 'M8 0q3 2 7 1.5Q16 12 8 16 0 12 1 1.5 5 2 8 0M8 3.5 6.9 6.4H3.8l2.5 1.9-.9 3L8 9.5l2.6 1.8-.9-3 2.5-1.9H9.1z',
  honest: 'M8 0q3 2 7 1.5Q16 12 8 16 0 12 1 1.5 5 2 8 0M3.5 8l3.4 3.5L12.6 5l-1.5-1.3-4.3 5L5 6.6z',
  bought:
    'M7 0q-3 2-6 1.5Q0 11.5 6.5 15.5L8 11 5 8l3-3.5zM9.5.6q2.5 1.3 5.5.9 1 10-6.3 14.2l1.8-5.2L7.8 8l2.7-3.2z',
  pin: 'M4 0h8v2h-1.2l.6 5L14 9v1.5H9L8 16l-1-5.5H2V9l2.6-2 .6-5H4z',
}
</script>

<script setup lang="ts">
import type { Kind } from '@shared/games/cold/terms'
import SignIcon from '../../scene/overlay/SignIcon.vue'

defineProps<{ icon: Kind | 'quiet' | keyof typeof ICONS }>()

const isOwn = (icon: string): icon is keyof typeof ICONS => icon in ICONS
</script>

<template>
  <svg v-if="isOwn(icon)" viewBox="0 0 16 16" :data-icon="icon" aria-hidden="true">
    <path :d="ICONS[icon]" />
  </svg>
  <SignIcon v-else :icon="icon === 'empty' ? 'safe' : icon" aria-hidden="true" />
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
