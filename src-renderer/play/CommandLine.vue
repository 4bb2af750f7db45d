<script lang="ts">
let handedOn = false
</script>

<script setup lang="ts">
import { quoted } from '@shared/base/text'
import { commandsForKey } from '@shared/words/key-bindings'
import { LONGEST_LINE } from '@shared/words/typed-line'
import { refAutoReset, useEventListener } from '@vueuse/core'
import { computed, onBeforeUnmount, onMounted, ref, useTemplateRef } from 'vue'
import { sound } from '../audio/sound'
import { commandsInForce, onCommand, tryCommand } from '../shell/commands'
import { restFocus, typing } from '../shell/focus'
import { keySetup } from '../shell/key-names'
import { useNavigation } from '../shell/navigation'
import { previewByWord } from './line-preview'

const props = defineProps<{
  /**
   * Takes a line, and answers with the reason if it is refused. It keeps them in order with the keys. `aiming`
   * is whether the line was begun with the key that draws, as by one who took it for closed.
   */
  take: (line: string, aiming: boolean) => Promise<string | null>
  /** What Enter will do with a line, even an empty one, where its first word does not tell. */
  preview?: (line: string, aiming: boolean) => string | undefined
  /** What to try, shown while the line is open and empty. */
  placeholder: string
  disabled?: boolean
  /** Whether the line that takes its place on this screen opens if this one was open. */
  handsOn?: boolean
}>()

const MOST_REMEMBERED = 100
const NUDGE_MS = 1500

const navigation = useNavigation()
const screenName = navigation.screen.name
const input = useTemplateRef('input')
const text = ref('')
const refusal = ref('')
/** The character that the line began with, if that was the key that draws. */
const drawnWith = ref<string | null>(null)
const nudged = refAutoReset(false, NUDGE_MS)
let history: string[] = []
let recalled = 0
let draft = ''
/** The control that had the focus when a key opened the line. It gets it back, so that its keys mean what they did. */
let opener: Element | null = null

const aiming = computed(() => drawnWith.value !== null && text.value.startsWith(drawnWith.value))
const line = computed(() => (aiming.value ? text.value.slice(drawnWith.value!.length) : text.value))
const willDo = computed(() => {
  if (line.value.length > LONGEST_LINE) return ''
  return props.preview?.(line.value, aiming.value) ?? previewByWord(line.value, commandsInForce.value)
})

/** At once, since the next key may come before the page is drawn. */
function put(value: string) {
  input.value!.value = text.value = value
  drawnWith.value = null
}

function open() {
  const from = document.activeElement
  if (from === input.value) return
  input.value!.focus({ preventScroll: true })
  opener = from
}

function close() {
  clear()
  recalled = history.length
  if (opener instanceof HTMLElement && opener !== input.value) opener.focus({ preventScroll: true })
  if (document.activeElement === input.value) restFocus()
}

async function submit(event: KeyboardEvent) {
  if (event.isComposing || event.repeat) return
  // A program may have filled the line without an input event.
  text.value = input.value!.value
  const [given, wasAiming] = [line.value, aiming.value]
  clear()
  if (given.trim() === '') return void tryCommand('fire')
  history = [...history.slice(-MOST_REMEMBERED), given.slice(0, LONGEST_LINE + 1)]
  recalled = history.length
  const reason = await props.take(given, wasAiming)
  if (reason !== null && input.value) giveBack(given, reason)
}

function say(reason: string) {
  refusal.value = reason
  if (reason) sound.play('refusal')
}

/** The line comes back selected, so that it can be mended or simply typed over. */
function giveBack(given: string, reason: string) {
  const free = typing.value && text.value === ''
  say(free ? reason : `${quoted(given)}: ${reason}`)
  if (!free) return
  put(given)
  input.value!.select()
}

function recall(step: number) {
  if (text.value === '') recalled = history.length
  if (recalled === history.length) draft = text.value
  recalled = Math.max(0, Math.min(history.length, recalled + step))
  put(history[recalled] ?? draft)
}

function noteFirstKey(event: KeyboardEvent) {
  const { selectionStart, selectionEnd, value } = input.value!
  if (selectionStart !== 0 || selectionEnd !== value.length || event.key.length > 1) return
  const draws = commandsForKey(event, commandsInForce.value, keySetup()).names.includes('draw')
  drawnWith.value = draws && !/\p{L}/u.test(event.key) ? event.key : null
}

function onBlur() {
  // It stays open while the window is in the background.
  typing.value = document.activeElement === input.value
  if (!typing.value) opener = null
}

onCommand('type', open)
onCommand('type-a-room', () => {
  put('')
  open()
})
// A letter that plays nothing was probably meant for the line.
useEventListener('keydown', (event) => {
  const plain = !event.defaultPrevented && !event.ctrlKey && !event.metaKey && !event.altKey
  if (plain && /^\p{L}$/u.test(event.key) && !(event.target instanceof HTMLInputElement)) nudged.value = true
})
// A line may deal a case of another kind, whose screen has a line of its own.
onMounted(() => {
  if (handedOn && props.handsOn) open()
  handedOn = false
})
onBeforeUnmount(() => {
  handedOn = typing.value && props.handsOn && navigation.screen.name === screenName
  typing.value = false
})

/** For when what was typed, or refused, no longer means what it did. */
function clear() {
  put('')
  refusal.value = ''
}

defineExpose({ say, clear })
</script>

<template>
  <div class="command-line" :class="{ open: typing, nudged }">
    <p class="refusal trouble" role="alert">{{ refusal }}</p>
    <div class="box" @mousedown="$event.target === input || $event.preventDefault()" @click="input!.focus()">
      <div class="line">
        <span class="prompt" aria-hidden="true">›</span>
        <input
          ref="input"
          v-model="text"
          type="text"
          data-command-line
          aria-label="Command"
          aria-describedby="facts-in-words"
          autocomplete="off"
          spellcheck="false"
          :placeholder="typing ? placeholder : preview?.('', false) || 'Type a command'"
          :disabled
          @focus="typing = true"
          @blur="onBlur"
          @keydown="noteFirstKey"
          @keydown.enter.prevent="submit"
          @keydown.esc.prevent="close"
          @keydown.up.prevent="recall(-1)"
          @keydown.down.prevent="recall(1)"
        />
        <kbd aria-hidden="true">{{ typing ? 'Esc' : 'Enter' }}</kbd>
      </div>
      <p class="will-do" role="status" aria-label="Enter will">
        <template v-if="typing && willDo"
          ><kbd aria-hidden="true">Enter</kbd><span class="ellipsis">{{ willDo }}</span></template
        >
        <span v-else-if="typing" class="muted" aria-hidden="true">Esc goes back to the keys</span>
      </p>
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

.box {
  /* As tall closed as open, so that the press which closes it moves nothing from under the pointer. */
  display: grid;
  grid-template: 1fr auto / minmax(0, 1fr);
  height: 3.3rem;
  border: 1px solid var(--line);
  color: var(--muted);
}

.box:hover,
.nudged .box {
  border-color: var(--lamp);
}

.nudged:not(.open) kbd {
  background: var(--lamp);
  color: var(--night);
}

.line {
  display: flex;
  align-items: center;
  gap: 0.5rem;
  padding-inline: 0.7rem 0.4rem;
  cursor: text;
}

/* Open, it is a sheet in the typewriter. */
.open .box {
  border-color: var(--lamp);
  outline: 2px solid var(--lamp);
  outline-offset: -1px;
}

.open .line {
  --muted: #55524b;
  background: var(--paper);
  color: var(--night);
}

.prompt {
  font-weight: 700;
}

input {
  flex: 1;
  min-width: 0;
  height: 100%;
  padding: 0;
  border: 0;
  outline: none;
  background: none;
  /* A blinking caret would redraw an idle window for ever. */
  caret-animation: manual;
  text-overflow: ellipsis;
}

input::placeholder {
  padding-left: 0.2rem;
  font-size: 0.8125rem;
}

.open .will-do {
  display: flex;
  align-items: center;
  gap: 0.5rem;
  height: 1.35rem;
  padding-inline: 0.5rem;
  background: var(--night);
  color: var(--lamp);
  font: 400 0.875rem/1.2 var(--font-label);
  letter-spacing: 0.03em;
}
</style>
