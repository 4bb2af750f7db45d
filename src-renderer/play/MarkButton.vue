<script setup lang="ts">
defineProps<{ text: string; on: boolean; crossed?: boolean }>()
</script>

<template>
  <button class="mark-button" :class="{ crossed }" :aria-pressed="on">
    <span class="icon"><slot /></span>{{ text }}
  </button>
</template>

<style scoped>
.mark-button {
  display: grid;
  place-content: center;
  gap: 0.15rem;
  background: var(--raised);
  font: 400 0.75rem/1.1 var(--font-label);
  outline-offset: -2px;
  white-space: nowrap;
}

.mark-button:active {
  background: var(--line);
}

.mark-button[aria-pressed='true'] {
  background: var(--paper);
  color: var(--night);
}

.icon {
  position: relative;
  display: grid;
  place-items: center;
  font-size: 1.1rem;
}

.crossed .icon::after {
  content: '';
  position: absolute;
  width: 1.4em;
  border-top: 2px solid var(--danger);
  rotate: -45deg;
}
</style>
