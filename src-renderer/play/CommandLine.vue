<script setup lang="ts">
import { LONGEST_LINE } from '@shared/words/typed-line'
import { quoted } from '@shared/base/text'
import { useEventListener } from '@vueuse/core'
import { nextTick, onMounted, ref, useTemplateRef, watch } from 'vue'
import { sound } from '../audio/sound'
import KeyCap from '../shell/KeyCap.vue'
import { useNavigation } from '../shell/navigation'

const props = defineProps<{
  /** Takes a line, and answers with the reason if it is refused. It keeps them in order with the keys. */
  take: (line: string) => Promise<string | null>
  placeholder: string
  disabled?: boolean
  /** Leaves the up arrow to the game. */
  noHistory?: boolean
}>()

const MOST_REMEMBERED = 100

const navigation = useNavigation()
const input = useTemplateRef('input')
const refusal = ref('')
let history: string[] = []
let recalled = 0
let givenBack = ''

async function submit(event: KeyboardEvent) {
  const line = input.value!.value
  if (event.isComposing || line.trim() === '') return
  event.preventDefault()
  input.value!.value = refusal.value = givenBack = ''
  history = [...history.slice(-MOST_REMEMBERED), line.slice(0, LONGEST_LINE + 1)]
  recalled = history.length
  const reason = await props.take(line)
  if (reason !== null) giveBack(line, reason)
}

function say(reason: string) {
  refusal.value = reason
  if (reason) sound.play('refusal')
  // The player has gone on by other means. The up arrow still recalls the line.
  else if (input.value?.value === givenBack) input.value.value = ''
}

/** The line comes back selected, so that it can be mended or simply typed over. */
function giveBack(line: string, reason: string) {
  const free = input.value?.value === ''
  say(free ? reason : `${quoted(line)}: ${reason}`)
  if (!free) return
  input.value!.value = givenBack = line
  input.value!.setSelectionRange(0, line.length)
}

/** It never steps on to an empty line, where one more press of the down arrow would walk. */
function recall(event: KeyboardEvent, step: number) {
  const empty = input.value!.value === ''
  if (props.noHistory) return
  if (step > 0 && (empty || recalled === history.length)) return
  event.preventDefault()
  recalled = Math.max(0, Math.min(history.length - 1, empty ? history.length - 1 : recalled + step))
  input.value!.value = history[recalled] ?? input.value!.value
}

const focus = () => input.value?.focus({ preventScroll: true })

// Typing anywhere on the screen goes to the line, as does play by the keys. Space is left to press buttons.
useEventListener('keydown', (event) => {
  const typed = /^\S$/u.test(event.key) && !event.ctrlKey && !event.metaKey && !event.altKey
  if (typed && !event.defaultPrevented && !navigation.dialog && !(event.target instanceof HTMLInputElement))
    focus()
})
onMounted(focus)
watch(
  () => props.disabled,
  () => nextTick(focus),
)

defineExpose({ focus, say })
</script>

<template>
  <div class="command-line">
    <p class="refusal trouble" role="alert">{{ refusal }}</p>
    <div class="line">
      <span aria-hidden="true">›</span>
      <input
        ref="input"
        type="text"
        data-command-line
        aria-label="Command"
        aria-describedby="facts-in-words"
        autocomplete="off"
        spellcheck="false"
        :placeholder
        :disabled
        @keydown.enter="submit"
        @keydown.esc="input!.value = refusal = ''"
        @keydown.up="recall($event, -1)"
        @keydown.down="recall($event, 1)"
      />
      <span class="way-out" aria-hidden="true"><KeyCap command="back" /> clears</span>
    </div>
  </div>
</template>

<style scoped>
.refusal {
  font-size: 0.8125rem;
  line-height: 1.3;
  overflow-wrap: anywhere;
}

.refusal:not(:empty) {
  margin-bottom: 0.4rem;
  padding-left: 0.6rem;
  border-left: 3px solid var(--danger);
}

.line {
  display: flex;
  align-items: center;
  gap: 0.5rem;
  height: 2.25rem;
  padding-left: 0.7rem;
  border: 1px solid var(--edge);
  background: var(--panel);
}

.line:focus-within {
  border-color: var(--lamp);
  outline: 1px solid var(--lamp);
}

span {
  color: var(--lamp);
  font-weight: 700;
}

/* The keys of play wait while anything is typed, so the way back to them is shown. */
.way-out {
  padding-right: 0.5rem;
  color: var(--muted);
  font: 400 0.75rem var(--font-label);
  white-space: nowrap;
}

:placeholder-shown + .way-out {
  display: none;
}

input {
  flex: 1;
  min-width: 0;
  height: 100%;
  padding: 0;
  border: 0;
  outline: none;
  background: none;
  caret-color: var(--lamp);
  /* A blinking caret would redraw an idle window for ever. */
  caret-animation: manual;
  text-overflow: ellipsis;
}

input::placeholder {
  padding-left: 0.35rem;
  font-size: 0.8125rem;
}
</style>
