<script setup lang="ts">
import { CALLED_OFF } from '@shared/solo/case-state'
import { ref } from 'vue'
import { runCommand } from '../shell/commands'
import { face } from '../shell/face'
import { useNavigation } from '../shell/navigation'
import NoirDialog from '../ui/NoirDialog.vue'
import NoirIcon from '../ui/NoirIcon.vue'
import { useCase } from './store'

const typed = ref('')
const problem = ref('')

async function deal() {
  const reply = await useCase().send('case:new', { case: typed.value })
  if (!reply.ok) problem.value = reply.error === CALLED_OFF ? '' : reply.message
  else if (reply.value?.do !== 'ask') useNavigation().go('case')
}
</script>

<template>
  <NoirDialog title="Open" width="36rem">
    <div class="stack">
      <form @submit.prevent="deal">
        <label class="field">
          <span class="label">Case code or link</span>
          <input
            v-model="typed"
            type="text"
            spellcheck="false"
            autocomplete="off"
            placeholder="WN-…"
            :aria-invalid="problem !== ''"
            @input="problem = ''"
          />
        </label>
        <button class="btn primary" :disabled="typed.trim() === ''">Take the case</button>
      </form>
      <p v-if="problem" class="trouble" role="alert">{{ problem }}</p>
      <button class="file" @click="runCommand('open-case')">
        <NoirIcon name="folder" />
        <span class="text">Choose a file…</span>
        <small class="muted"
          >A saved case, a case file, a backup{{
            face.browser ? ' or a cave' : ', a cave or a match'
          }}.</small
        >
      </button>
      <p v-if="!face.phone" class="muted">You can also paste a code, or drop a file, on any screen.</p>
    </div>
  </NoirDialog>
</template>

<style scoped>
form {
  display: flex;
  flex-wrap: wrap;
  align-items: end;
  gap: 0.5rem;
}

.field {
  flex: 1 1 14rem;
}

.file {
  display: grid;
  justify-items: center;
  gap: 0.2rem;
  padding: 1rem;
  border: 1px dashed var(--edge);
}

.file:hover {
  border-color: var(--accent);
  color: var(--accent);
}

.icon {
  font-size: 1.6rem;
}

.text {
  font: 400 0.9375rem var(--font-label);
  letter-spacing: 0.1em;
  text-transform: uppercase;
}

small,
p {
  font-size: 0.8125rem;
}

.phone .btn {
  flex: auto;
}
</style>
