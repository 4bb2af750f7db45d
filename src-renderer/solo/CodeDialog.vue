<script setup lang="ts">
import { ref } from 'vue'
import NoirDialog from '../ui/NoirDialog.vue'
import { useCase } from './store'
import { useNavigation } from '../shell/navigation'

const typed = ref('')
const problem = ref('')

async function deal() {
  const reply = await useCase().send('case:new', { case: typed.value })
  if (reply.ok) useNavigation().go('case')
  else problem.value = reply.message
}
</script>

<template>
  <NoirDialog title="Enter a code">
    <form id="enter-code" class="stack" @submit.prevent="deal">
      <label class="field">
        <span class="label">Case code</span>
        <input
          v-model="typed"
          type="text"
          spellcheck="false"
          placeholder="WN-…"
          :aria-invalid="problem !== ''"
        />
      </label>
      <p v-if="problem" class="trouble" role="alert">{{ problem }}</p>
      <p class="muted">
        A code deals the very same case on any machine. You can also paste one on any screen.
      </p>
    </form>
    <template #actions>
      <button class="btn primary" form="enter-code" :disabled="typed.trim() === ''">Take the case</button>
    </template>
  </NoirDialog>
</template>
