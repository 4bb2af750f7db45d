<script setup lang="ts">
import type { Result } from '@shared/base/result'
import { ref, shallowRef } from 'vue'

const props = defineProps<{
  label: string
  action: string
  /** What to say once the line is accepted. */
  done: string
  placeholder?: string
  secret?: boolean
  disabled?: boolean
  send: (text: string) => Promise<Result<unknown>>
}>()

const text = ref('')
const reply = shallowRef<Result<unknown> | null>(null)

async function submit() {
  reply.value = await props.send(text.value)
  if (reply.value.ok && props.secret) text.value = ''
}
</script>

<template>
  <form @submit.prevent="submit">
    <label class="field">
      <span class="label">{{ label }}</span>
      <input
        v-model="text"
        :type="secret ? 'password' : 'text'"
        :placeholder
        required
        pattern=".*\S.*"
        autocomplete="off"
        spellcheck="false"
        :aria-invalid="reply?.ok === false"
        @input="reply = null"
      />
    </label>
    <button class="btn" :disabled>{{ action }}</button>
    <p role="status" :class="reply?.ok ? 'muted' : 'trouble'">{{ reply?.ok ? done : reply?.message }}</p>
  </form>
</template>

<style scoped>
form {
  display: grid;
  grid-template-columns: minmax(0, 1fr) auto;
  align-items: end;
  gap: 0.3rem 0.4rem;
}

p {
  grid-column: 1 / -1;
  overflow-wrap: anywhere;
}
</style>
