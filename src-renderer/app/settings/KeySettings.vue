<script setup lang="ts">
import { rowsOf, type CommandName, type CommandTable } from '@shared/words/commands'
import { REPLAY_COMMANDS, WINDOW_COMMANDS } from '@shared/words/common-commands'
import { rebind } from '@shared/words/key-bindings'
import { computed, ref } from 'vue'
import { CASE_PAGES, MATCH_CARDS } from '../../games'
import { face } from '../../shell/face'
import { keyName, keySetup } from '../../shell/key-names'
import KeyCap from '../../shell/KeyCap.vue'
import { useSettings } from '../../bridge/settings'

const MODIFIERS = ['Shift', 'Control', 'Alt', 'AltGraph', 'Meta']
const GAMES = [
  ...CASE_PAGES,
  ...(face.lan ? MATCH_CARDS : []).map(({ about, commands }) => ({ name: about.title, commands })),
]
const TABLES = [...GAMES.map(({ commands }) => commands), REPLAY_COMMANDS].map((table): CommandTable => ({
  ...table,
  ...WINDOW_COMMANDS,
}))

const REBINDABLE = rowsOf(Object.assign({}, ...TABLES)).filter(([, { key }]) => key)
/** All that shares a screen with a command. */
const beside = (command: CommandName): CommandTable =>
  Object.assign({}, ...TABLES.filter((table) => command in table))
/** A key that only one game has stands under that game's name. */
function headingOf(command: CommandName): string {
  const [first, second] = GAMES.filter(({ commands }) => command in commands)
  return first && !second ? first.name : ''
}
const GROUPS = ['', ...GAMES.map(({ name }) => name)]
  .map((heading) => ({ heading, rows: REBINDABLE.filter(([command]) => headingOf(command) === heading) }))
  .filter(({ rows }) => rows.length > 0)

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
    <div class="bindings">
      <template v-for="{ heading, rows } in GROUPS" :key="heading"
        ><h4 v-if="heading" class="label">{{ heading }}</h4>
        <button
          v-for="[command, row] in rows"
          :key="command"
          class="binding"
          :aria-label="`${row.does}: ${keyName(command, beside(command)) || 'no key'}`"
          :aria-pressed="waiting === command"
          @click="waitFor(command)"
          @keydown="take"
          @blur="waitFor(null)"
        >
          {{ row.does }}
          <kbd v-if="waiting === command">Press a key</kbd>
          <KeyCap v-else :command :table="beside(command)" />
        </button>
      </template>
    </div>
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

.bindings {
  display: grid;
  max-height: max(12rem, 100vh - 19rem);
  overflow-y: auto;
}

h4 {
  margin: 0.5rem 0.3rem 0.1rem;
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
