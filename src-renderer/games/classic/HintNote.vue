<script setup lang="ts">
import type { Hint } from '@shared/games/classic/detective/findings'
import { HINT_STEPS } from '@shared/solo/case-state'
import type { Action } from '@shared/cave/terms'
import { runCommand } from '../../shell/commands'
import { keysOrTouch } from '../../shell/face'
import KeyCap from '../../shell/KeyCap.vue'
import { useAssistance } from '../../solo/assistance'
import TeachingNote from '../../play/TeachingNote.vue'

defineProps<{ hint: Hint | null }>()
defineEmits<{ follow: [action: Action] }>()

const assistance = useAssistance()
</script>

<template>
  <TeachingNote
    :heading="
      assistance.watching ? 'The detective at work' : `Hint, step ${assistance.hintStep} of ${HINT_STEPS}`
    "
    :dismiss-label="assistance.watching ? 'Take the case back' : 'Put the hint away'"
    @dismiss="assistance.closeHint"
  >
    <template v-if="hint">
      <p>{{ assistance.hintStep === 1 ? hint.where.text : hint.reason }}</p>
      <p v-if="assistance.hintStep === HINT_STEPS" class="task">{{ hint.actionText }}</p>
    </template>
    <p v-else class="muted" aria-hidden="true">Thinking…</p>
    <template v-if="hint && !assistance.watching" #actions>
      <button
        class="btn small"
        @click="assistance.hintStep < HINT_STEPS ? runCommand('hint') : $emit('follow', hint.action)"
      >
        {{ ['Why?', 'What should I do?', keysOrTouch('Do it', 'Line it up')][assistance.hintStep - 1] }}
        <KeyCap v-if="assistance.hintStep < HINT_STEPS" command="hint" />
      </button>
    </template>
  </TeachingNote>
</template>
