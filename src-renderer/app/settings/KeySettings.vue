<script setup lang="ts">
import { CLASSIC_COMMANDS } from '@shared/games/classic/commands'
import { COLD_COMMANDS } from '@shared/games/cold/commands'
import { rowsOf, type CommandName, type CommandTable } from '@shared/words/commands'
import { REPLAY_COMMANDS, WINDOW_COMMANDS } from '@shared/words/common-commands'
import { rebind } from '@shared/words/key-bindings'
import { computed, ref } from 'vue'
import { keyName, keySetup } from '../../shell/key-names'
import KeyCap from '../../shell/KeyCap.vue'
import { useSettings } from '../../bridge/settings'
import { MATCH_CARDS } from '../../games'

const MODIFIERS = ['Shift', 'Control', 'Alt', 'AltGraph', 'Meta']
const TABLES = [
  CLASSIC_COMMANDS,
  COLD_COMMANDS,
  ...MATCH_CARDS.map(({ commands }) => commands),
  REPLAY_COMMANDS,
].map((table): CommandTable => ({ ...table, ...WINDOW_COMMANDS }))
const REBINDABLE = rowsOf(Object.assign({}, ...TABLES)).filter(([, { key }]) => key)

const settings = useSettings()
/** The command that is waiting for its new key. */
const waiting = ref<CommandName | null>(null)
const problem = ref('')
const changed = computed(() => Object.keys(settings.values.keys).length > 0)

function waitFor(command: CommandName | null) {
  waiting.value = command
  problem.value = ''
}

function take(event: KeyboardEvent) {
  if (!waiting.value || event.key === 'Tab' || MODIFIERS.includes(event.key)) return
  event.preventDefault()
  if (event.repeat) return
  if (event.key === 'Escape') return waitFor(null)
  const { code, key, shiftKey } = event
  const pressed = { code, key, shiftKey, altGraph: event.getModifierState('AltGraph') }
  const rebound = rebind(waiting.value, pressed, TABLES, keySetup())
  if (!rebound.ok) return void (problem.value = rebound.message)
  waitFor(null)
  void settings.change({ keys: rebound.value })
}
</script>

<template>
  <div class="key-settings">
    <p role="status" :class="problem ? 'trouble' : 'muted'">
      {{
        problem ||
        (waiting
          ? `Press its new key, or ${keyName('back')} to keep the old one.`
          : 'Pick a command to give it another key.')
      }}
    </p>
    <button
      v-for="[command, row] in REBINDABLE"
      :key="command"
      class="binding"
      :aria-label="`${row.does}: ${keyName(command, row)}`"
      :aria-pressed="waiting === command"
      @click="waitFor(command)"
      @keydown="take"
      @blur="waitFor(null)"
    >
      {{ row.does }}
      <kbd v-if="waiting === command">Press a key</kbd>
      <KeyCap v-else :command :row />
    </button>
    <button class="btn small" :aria-disabled="!changed" @click="settings.change({ keys: {} })">
      Reset the keys
    </button>
  </div>
</template>

<style scoped>
.key-settings {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  font-size: 0.8125rem;
}

.binding {
  display: flex;
  align-items: center;
  justify-content: space-between;
  gap: 0.5rem;
  min-height: 1.55rem;
  padding-inline: 0.3rem;
  outline-offset: -2px;
  line-height: 1.1;
  text-align: left;
}

.binding:hover,
.binding[aria-pressed='true'] {
  background: var(--raised);
  color: var(--accent);
}

p {
  min-height: 2.1rem;
  margin-inline: 0.3rem;
  line-height: 1.25;
}

.btn {
  margin-top: 0.3rem;
}
</style>
