<script setup lang="ts">
import { useEventListener } from '@vueuse/core'
import { ref } from 'vue'
import { onCommand } from '../../../shell/commands'
import KeyCap from '../../../shell/KeyCap.vue'
import NoirIcon from '../../../ui/NoirIcon.vue'

/** Both roles are set alike, so that neither shows from across a table. */
defineProps<{ lines: readonly string[] }>()

const held = ref(false)
const seen = ref(false)

function hold() {
  held.value = seen.value = true
}

onCommand('role', hold)
useEventListener(['keyup', 'pointerup', 'pointercancel', 'blur'], () => (held.value = false))
</script>

<template>
  <div class="role-card">
    <div role="status" aria-label="Your role">
      <div v-if="held" class="card">
        <p v-for="line in lines" :key="line">{{ line }}</p>
      </div>
    </div>
    <button
      class="btn"
      :class="{ primary: !seen }"
      data-repeatable
      @pointerdown="hold"
      @keydown.space.enter.prevent="hold"
      @contextmenu.prevent
    >
      <NoirIcon name="eye" />Hold to see your role<KeyCap command="role" />
    </button>
  </div>
</template>

<style scoped>
.role-card {
  flex: 1;
}

.btn {
  width: 100%;
  min-height: 3rem;
  touch-action: none;
  white-space: nowrap;
}

.card {
  position: absolute;
  z-index: 5;
  inset: auto 0 calc(100% + 0.4rem) 0;
  display: grid;
  align-content: center;
  gap: 0.5rem;
  min-height: min(24rem, 100dvh - 4.5rem);
  padding: 0.8rem 1rem;
  border: 3px double var(--edge);
  background: var(--raised);
  box-shadow: 0 0 2rem 1rem var(--night);
  font: 1rem/1.2 var(--font-story);
}

@media (height < 30rem) {
  .card {
    gap: 0.25rem;
    padding-block: 0.3rem;
    font-size: 0.8125rem;
  }
}

.card p:first-child {
  font: 400 1.375rem/1.2 var(--font-label);
}
</style>
