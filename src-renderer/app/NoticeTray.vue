<script setup lang="ts">
import { useNotices } from '../bridge/notices'
import IconButton from '../ui/IconButton.vue'

const notices = useNotices()
</script>

<template>
  <div class="notices" role="status" aria-label="Notices" aria-atomic="false">
    <div v-for="notice in notices.shown" :key="notice.text" class="notice" :class="{ bad: notice.trouble }">
      <p>{{ notice.text }}</p>
      <IconButton icon="close" label="Dismiss" @click="notices.dismiss(notice)" />
    </div>
  </div>
</template>

<style scoped>
.notices {
  position: fixed;
  inset: 0.3rem 1rem auto;
  z-index: 10;
  display: grid;
  justify-items: center;
  gap: 0.4rem;
  pointer-events: none;
}

.notice {
  --muted: #a2a7b0;
  display: flex;
  align-items: center;
  gap: 0.75rem;
  max-width: min(32rem, 100%);
  padding: 0.15rem 0.15rem 0.15rem 0.9rem;
  border: 1px solid var(--lamp);
  background: var(--night);
  color: var(--paper);
  font: 0.875rem/1.35 var(--font-text);
  overflow-wrap: anywhere;
  animation: appear 0.15s;
}

.notice button {
  pointer-events: auto;
}

.bad {
  border-color: var(--danger);
}

.phone .notices {
  inset: var(--notices-top, 0.15rem) 0.25rem auto;
  padding: var(--safe-area);
}

.phone .notice {
  gap: 0;
  padding: 0 0 0 0.6rem;
  font-size: 0.8125rem;
}

.phone p {
  padding-block: 0.3rem;
}
</style>
