<script setup lang="ts">
defineProps<{ won?: boolean }>()
</script>

<template>
  <p class="stage-title title" :class="{ won }" aria-hidden="true"><slot /></p>
</template>

<style scoped>
.stage-title {
  display: flex;
  align-items: center;
  gap: 1rem;
  padding: 0.45rem 1rem;
  background: #0a0b0de6;
  color: var(--danger);
  font-size: clamp(1.5rem, 3vw, 2.75rem);
  line-height: 1.1;
  animation: appear 0.6s 0.3s backwards;
}

.stage-title::before,
.stage-title::after {
  content: '';
  flex: 1 0 1rem;
  border-top: 3px double;
}

.won {
  background: #1a1540e6;
  color: var(--lamp);
}

.phone .stage-title {
  gap: 0.5rem;
  padding: 0.3rem 0.5rem;
}
</style>
