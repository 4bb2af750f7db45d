<script setup lang="ts">
import { onBeforeUnmount, onMounted, useId, useTemplateRef } from 'vue'
import IconButton from './IconButton.vue'

const { width = '34rem' } = defineProps<{ title: string; width?: string; paper?: boolean }>()
const emit = defineEmits<{ shown: [dialog: HTMLElement | null]; dismiss: [] }>()

const dialog = useTemplateRef('dialog')
const heading = useId()
/** Then the heading takes the focus, since a field would bring up the keyboard. */
const byFinger = matchMedia('(pointer: coarse)').matches

function dismissIfOutside({ x, y }: MouseEvent) {
  const { left, right, top, bottom } = dialog.value!.getBoundingClientRect()
  if (byFinger && (x < left || x > right || y < top || y > bottom)) emit('dismiss')
}

onMounted(() => {
  dialog.value!.showModal()
  emit('shown', dialog.value)
})
onBeforeUnmount(() => {
  emit('shown', null)
  // Closing, rather than only removing it, hands the focus back.
  dialog.value!.close()
  // Chromium leaves the caret behind in the dialog, and the field then takes no letters.
  const field = document.activeElement
  if (field instanceof HTMLInputElement) {
    field.blur()
    field.focus({ preventScroll: true })
  }
})
</script>

<template>
  <dialog
    ref="dialog"
    :class="{ paper }"
    :aria-labelledby="heading"
    @cancel.prevent="emit('dismiss')"
    @click.self="dismissIfOutside"
  >
    <h2 :id="heading" class="title" :tabindex="byFinger ? -1 : undefined" :autofocus="byFinger">
      {{ title }}
    </h2>
    <div class="body" :tabindex="paper ? 0 : undefined"><slot /></div>
    <div v-if="$slots.actions" class="row actions"><slot name="actions" /></div>
    <IconButton class="close" icon="close" label="Close" @click="emit('dismiss')" />
  </dialog>
</template>

<style scoped>
dialog {
  display: flex;
  flex-direction: column;
  width: v-bind(width);
  max-width: calc(100vw - 1.5rem);
  max-height: calc(100dvh - 1.5rem);
  margin: auto;
  padding: 0.5rem;
  border: 1px solid var(--edge);
  outline: 1px solid var(--line);
  outline-offset: -6px;
  color: var(--text);
}

dialog:not(.paper) {
  background: var(--panel);
}

dialog::backdrop {
  background: #050607c4;
}

h2 {
  display: flex;
  align-items: center;
  gap: 1rem;
  padding: 0.7rem 3rem 0.5rem;
  font-size: 1.6rem;
  text-align: center;
}

h2::before,
h2::after {
  content: '';
  flex: 1;
  border-top: 3px double var(--accent);
}

.body {
  position: relative;
  padding: 0.5rem 1.1rem 0.9rem;
  overflow-y: auto;
}

.body:focus-visible {
  outline: 1px dotted var(--text);
  outline-offset: -3px;
}

.actions {
  justify-content: end;
  margin: 0 1.1rem;
  padding: 0.7rem 0 0.6rem;
  border-top: 1px solid var(--line);
}

.close {
  position: absolute;
  top: 1.1rem;
  right: 0.9rem;
}

.phone dialog {
  max-width: calc(100vw - 0.5rem - 2 * max(env(safe-area-inset-left), env(safe-area-inset-right)));
  max-height: calc(100dvh - 0.5rem - env(safe-area-inset-top));
  padding: 0.3rem;
  outline: 0;
}

.phone h2 {
  flex: none;
  min-height: 44px;
  padding-block: 0;
  font-size: 1.25rem;
}

.phone .body {
  padding: 0.25rem 0.5rem 0.5rem;
  overscroll-behavior: contain;
}

.phone .actions {
  margin: 0 0.5rem;
  padding: 0.35rem 0 0.2rem;
}

.phone .close {
  top: 0.3rem;
  right: 0.3rem;
}

/* Upright, it lies along the bottom, under the thumb. */
@media (width < 30rem) {
  .phone dialog {
    width: 100%;
    max-width: none;
    margin-bottom: 0;
    padding-bottom: max(0.3rem, env(safe-area-inset-bottom));
    border-width: 1px 0 0;
  }

  .phone .actions > :deep(.btn:not(.quiet)) {
    flex: auto;
  }
}
</style>
