<script setup lang="ts">
import type { Instructions } from '@shared/words/instructions'
import { rowsOf, type CommandHelp, type CommandName, type CommandTable } from '@shared/words/commands'
import { computed } from 'vue'
import { face, keysOrTouch } from '../shell/face'
import { keyName, keyNames } from '../shell/key-names'

const { commands } = defineProps<{
  instructions: Instructions
  mouse: string
  /** Whose keys to list. */
  commands: CommandTable
  typed: readonly CommandHelp[]
}>()

/** Each of these is told of in one line. */
const FAMILIES: [CommandName[], string][] = [
  [['exit-left', 'exit-down', 'exit-right'], 'Take the exit that lies that way'],
  [['exit-1', 'exit-2', 'exit-3'], 'Take the first, second or third exit'],
]

const keys = computed(() =>
  rowsOf(commands).flatMap(([name, row]) => {
    const [family, does = row.does] = FAMILIES.find(([members]) => members.includes(name)) ?? []
    if (family && family[0] !== name) return []
    const names = family?.map((member) => keyName(member, commands)) ?? keyNames(name, commands)
    const meaning = `${does}${row.withShift ? `; with Shift, ${uncapitalised(row.withShift)}` : ''}`
    return names.length > 0 ? [[names, uncapitalised(meaning)] as const] : []
  }),
)

const uncapitalised = (text: string) => text[0]!.toLowerCase() + text.slice(1)
</script>

<template>
  <div class="columns">
    <div class="stack">
      <slot />
      <div v-for="{ heading, text } in instructions.sections" :key="heading">
        <h3>{{ heading }}</h3>
        <p>{{ text }}</p>
      </div>
      <p class="muted">{{ instructions.credit }}</p>
    </div>
    <div class="stack">
      <div>
        <h3>{{ keysOrTouch('Mouse', 'Touch') }}</h3>
        <p>{{ mouse }}</p>
      </div>
      <slot name="more" />
      <div v-if="!face.phone">
        <h3>Keys, while the line is closed</h3>
        <dl>
          <template v-for="[names, meaning] in keys" :key="meaning">
            <dt>
              <kbd v-for="key in names" :key :class="{ sign: /^\P{L}$/u.test(key) }">{{ key }}</kbd>
            </dt>
            <dd>{{ meaning }}</dd>
          </template>
        </dl>
      </div>
      <div v-if="!face.phone">
        <h3>Typed</h3>
        <dl>
          <template v-for="command in typed" :key="command.typed">
            <dt>{{ command.typed }}</dt>
            <dd>{{ command.meaning }}</dd>
          </template>
        </dl>
      </div>
    </div>
  </div>
</template>

<style scoped>
.columns {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(20rem, 100%), 1fr));
  gap: 1rem 2rem;
  font-size: 0.875rem;
  line-height: 1.35;
}

h3 {
  margin-bottom: 0.2rem;
  color: var(--accent);
  font: 500 0.9375rem var(--font-label);
  letter-spacing: 0.14em;
  text-transform: uppercase;
}

dl {
  display: grid;
  grid-template-columns: fit-content(10.5rem) minmax(0, 1fr);
  gap: 0.15rem 0.6rem;
}

dt {
  font-weight: 700;
}

kbd {
  margin-right: 0.25rem;
  vertical-align: middle;
}

kbd:not(.sign) {
  font-size: 0.8125rem;
}

.phone .stack + .stack {
  order: -1;
}
</style>
