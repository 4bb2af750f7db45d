<script setup lang="ts">
import { runCommand } from '../shell/commands'
import NoirIcon from '../ui/NoirIcon.vue'

defineProps<{ heading: string }>()
</script>

<template>
  <div class="empty-drawer">
    <NoirIcon name="archive" class="cabinet" />
    <h2 class="title">{{ heading }}</h2>
    <p class="muted"><slot /></p>
    <button class="btn primary" @click="runCommand('new-case')">Take a case</button>
  </div>
</template>

<style scoped>
.empty-drawer {
  display: grid;
  justify-items: center;
  gap: 0.75rem;
  padding: clamp(1rem, 8vh, 5rem) 1rem;
  background: radial-gradient(closest-side, #f0b6541a, transparent);
  text-align: center;
}

.empty-drawer .cabinet {
  color: var(--accent);
  font-size: 3.5rem;
  stroke-width: 0.8;
}

p {
  max-width: 26rem;
}
</style>
