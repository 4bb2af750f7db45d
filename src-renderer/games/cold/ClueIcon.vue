<script setup lang="ts">
import SignIcon, { type SignIconName } from '../../scene/overlay/SignIcon.vue'

defineProps<{ icon: SignIconName | 'empty' }>()
</script>

<template>
  <SignIcon :icon="icon === 'empty' ? 'safe' : icon" aria-hidden="true" />
</template>
