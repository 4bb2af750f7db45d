<script setup lang="ts">
import IconButton from '../ui/IconButton.vue'

const { dismissLabel = 'Stop the lessons' } = defineProps<{ heading: string; dismissLabel?: string }>()
defineEmits<{ dismiss: [] }>()
</script>

<template>
  <div class="teaching-note" role="note" :aria-label="heading">
    <div class="announced" aria-live="polite" aria-atomic="true">
      <h2 class="label">{{ heading }}</h2>
      <div class="words" tabindex="0"><slot /></div>
    </div>
    <div v-if="$slots.actions" class="row actions"><slot name="actions" /></div>
    <IconButton class="dismiss" icon="close" :label="dismissLabel" @click="$emit('dismiss')" />
  </div>
</template>

<style scoped>
.teaching-note {
  position: relative;
  display: flex;
  flex-direction: column;
  min-height: 4rem;
  padding: 0.55rem 0.75rem 0.65rem;
  border: 1px solid var(--lamp);
  border-left-width: 4px;
  background: #211a0e;
  font-size: clamp(0.8125rem, 1.1vw, 0.9375rem);
  line-height: 1.35;
}

.announced {
  display: flex;
  flex-direction: column;
  min-height: 0;
}

.words {
  overflow-y: auto;
}

h2 {
  margin: 0 1.75rem 0.35rem 0;
  color: var(--lamp);
}

.teaching-note :deep(.task) {
  margin-top: 0.35rem;
  color: var(--lamp);
  font-weight: 700;
}

.actions {
  margin-top: 0.5rem;
}

.dismiss {
  position: absolute;
  top: 0;
  right: 0;
}

.phone .teaching-note {
  display: grid;
  grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr) auto auto 44px;
  min-height: 0;
  padding: 0 0 0.3rem 0.5rem;
  border-width: 1px 0 0 4px;
  font: 400 0.875rem/1.2 var(--font-label);
}

.phone .announced,
.phone .actions {
  display: contents;
}

.phone h2 {
  grid-area: 1 / 1;
  align-self: center;
  margin: 0.25rem 0 0.1rem;
  letter-spacing: 0.08em;
}

.phone .words {
  grid-area: 2 / 1 / 3 / 4;
}

.phone .dismiss {
  position: static;
  grid-area: 1 / 4 / 3;
  align-self: start;
}

.phone .actions > :deep(*) {
  grid-area: 3 / 1 / 4 / 5;
}

.phone .actions > :deep(button) {
  grid-area: 1 / auto;
  border-color: var(--lamp);
  border-top: 0;
  color: var(--lamp);
}

.phone .teaching-note:has(.actions) .words {
  grid-column-end: 5;
  padding: 0.2rem 0.4rem 0 0;
}

.phone .teaching-note:has(.actions) .dismiss {
  grid-row-end: 2;
}
</style>
