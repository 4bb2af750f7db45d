<script setup lang="ts">
import { HINT_STEPS } from '@shared/solo/case-state'
import { computed } from 'vue'
import { runCommand } from '../../shell/commands'
import KeyCap from '../../shell/KeyCap.vue'
import TeachingNote from '../../play/TeachingNote.vue'
import { useAssistance } from '../../solo/assistance'
import { useCase } from '../../solo/store'
import ArgumentText from './ArgumentText.vue'
import TechniqueCard from './pictures/TechniqueCard.vue'

defineEmits<{ follow: [] }>()

const inHand = useCase()
const assistance = useAssistance()
const hint = computed(() => inHand.hintOf('cold'))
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
    <template v-else-if="assistance.hintStep === 1">
      <p>{{ hint.words.pointer }}</p>
      <TechniqueCard v-if="hint.technique" class="technique" :technique="hint.technique" />
    </template>
    <template v-else>
      <TechniqueCard v-if="hint.technique" :technique="hint.technique" name-only />
      <ArgumentText :paragraphs="hint.words.argument" />
    </template>
    <!-- Outside the part that scrolls, so that the end of a long argument is always in view. -->
    <template v-if="hint && (last || !assistance.watching)" #actions>
      <p v-if="last" class="task" role="status">{{ hint.words.conclusion }}</p>
      <button
        v-if="!assistance.watching"
        class="btn small"
        @click="last ? $emit('follow') : runCommand('hint')"
      >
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
  flex: 0 1 auto;
}

.technique {
  margin-top: 0.3rem;
}

p {
  padding-bottom: 0.1rem;
  font: 400 0.9375rem/1.25 var(--font-label);
}

.cold-hint.cold-hint p.task {
  flex: 1 1 8rem;
  margin: 0;
  font-weight: 500;
}

.phone p {
  font-size: 0.875rem;
  line-height: 1.2;
}
</style>
