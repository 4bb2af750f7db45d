<script setup lang="ts">
import type { Species } from '@shared/lan/terms'
import { useRail } from '../shell/rail'
import MugShot from './MugShot.vue'

defineProps<{ label: string; species: Species; lit?: boolean; dead?: boolean }>()

const rail = useRail()
</script>

<template>
  <li class="roster-row" :class="{ dead }" :title="rail.folded ? label : undefined">
    <MugShot :species :lit :dead />
    <div :class="{ 'sr-only': rail.folded }">
      <p class="name ellipsis" :title="label">
        <bdi dir="ltr">{{ label }}</bdi>
        <span class="sr-only">, {{ species }}{{ lit ? ', you' : '' }}: </span>
      </p>
      <slot />
    </div>
  </li>
</template>

<style scoped>
.roster-row {
  position: relative;
  display: grid;
  grid-template-columns: auto minmax(0, 1fr);
  align-items: start;
  gap: 0.5rem;
  padding: 0.35rem 0;
  animation: appear 0.4s;
}

div {
  color: var(--muted);
  font-size: 0.75rem;
  line-height: 1.25;
  overflow-wrap: anywhere;
}

.name {
  position: relative;
  color: var(--text);
  font: 400 0.875rem/1.3 var(--font-label);
  letter-spacing: 0.03em;
}

.dead .name {
  color: var(--muted);
  text-decoration: line-through;
}
</style>
