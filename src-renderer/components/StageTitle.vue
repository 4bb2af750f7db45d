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
  padding: 0.4rem 1rem 0.8rem;
  background: linear-gradient(#0a0b0de6 55%, #0a0b0d00);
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
  background: linear-gradient(#1a1540e6 55%, #1a154000);
  color: var(--lamp);
}
</style>
