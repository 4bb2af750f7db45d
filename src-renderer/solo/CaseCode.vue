<script setup lang="ts">
import { runCommand } from '../shell/commands'
import NoirIcon from '../ui/NoirIcon.vue'

defineProps<{ code: string; written?: boolean }>()
</script>

<template>
  <button v-if="written" class="case-code" @click="runCommand('copy-code')">
    <NoirIcon name="copy" />Copy link
  </button>
  <button v-else class="case-code" title="Copy the case code" @click="runCommand('copy-code')">
    <NoirIcon name="copy" />
    <span class="sr-only">Copy the case code</span>
    <span class="ellipsis" data-case-code>{{ code }}</span>
  </button>
</template>

<style scoped>
.case-code {
  position: relative;
  display: flex;
  align-items: center;
  gap: 0.35rem;
  max-width: 100%;
  min-height: 1.5rem;
  font-size: clamp(0.75rem, 1.1vw, 0.875rem);
  font-weight: 700;
}

.case-code:hover {
  color: var(--accent);
}
</style>
