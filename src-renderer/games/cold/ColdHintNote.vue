<script setup lang="ts">
import { HINT_STEPS } from '@shared/solo/session/case-state'
import { computed } from 'vue'
import { runCommand } from '../../shell/commands'
import KeyCap from '../../shell/KeyCap.vue'
import TeachingNote from '../../play/TeachingNote.vue'
import { useAssistance } from '../../solo/assistance'
import { useCase } from '../../solo/store'
import ArgumentText from './ArgumentText.vue'

defineEmits<{ follow: [] }>()

const inHand = useCase()
const assistance = useAssistance()
const hint = computed(() => inHand.state.coldHint)
const last = computed(() => assistance.hintStep >= HINT_STEPS)
</script>

<template>
  <TeachingNote
    class="cold-hint"
    :heading="
      assistance.watching
        ? 'The detective at work'
        : `Hint, step ${assistance.hintStep || 1} of ${HINT_STEPS}`
    "
    :dismiss-label="assistance.watching ? 'Take the case back' : 'Put the hint away'"
    @dismiss="assistance.closeHint"
  >
    <p v-if="!hint" class="muted" aria-hidden="true">Thinking…</p>
    <p v-else-if="assistance.hintStep === 1">{{ hint.words.pointer }}</p>
    <template v-else>
      <p v-if="last" class="task">{{ hint.words.conclusion }}</p>
      <ArgumentText :paragraphs="hint.words.argument" />
    </template>
    <template v-if="hint && !assistance.watching" #actions>
      <button class="btn small" @click="last ? $emit('follow') : runCommand('hint')">
        {{
          [
            'Why?',
            'What should I do?',
            hint.actions.at(-1)?.do === 'shoot' ? 'Take aim' : hint.actions.length > 0 ? 'Do it' : 'Mark it',
          ][assistance.hintStep - 1]
        }}
        <KeyCap v-if="!last" command="hint" />
      </button>
    </template>
  </TeachingNote>
</template>

<style scoped>
.cold-hint {
  flex: none;
  max-height: 55vh;
}

p {
  padding-bottom: 0.1rem;
  font: 400 0.9375rem/1.25 var(--font-label);
}

.cold-hint.cold-hint p.task {
  margin: 0 0 0.4rem;
  font-weight: 500;
}
</style>
