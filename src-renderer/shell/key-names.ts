import type { CommandName } from '@shared/words/commands'
import { isDigit, keysOf, type KeySetup } from '@shared/words/key-bindings'
import { keyboardWith, layoutAfter, type Key, type Layout } from '@shared/words/keyboard'
import { computed, shallowRef } from 'vue'
import { useSettings } from '../bridge/settings'
import { tableOf } from './commands'
import { keysOrTouch } from './face'

declare global {
  interface Navigator {
    keyboard?: { getLayoutMap(): Promise<Layout> }
  }
}

const layout = shallowRef<Layout>(new Map())
const keyboard = computed(() => keyboardWith(layout.value))

export async function readKeyboardLayout(): Promise<void> {
  layout.value = (await navigator.keyboard?.getLayoutMap().catch(() => null)) ?? layout.value
}

export const learnFromKey = (pressed: Key): void => void (layout.value = layoutAfter(layout.value, pressed))

export const keySetup = (): KeySetup => ({ keyboard: keyboard.value, bindings: useSettings().values.keys })

function nameOf(key: string): string {
  const label = keyboard.value.labelOf(key)
  return isDigit(label) ? `Shift+${label}` : label
}

/** The names of a command's keys as they are bound now, the ordinary one first. */
export const keyNames = (command: CommandName, table = tableOf(command)): string[] =>
  keysOf(command, table, keySetup()).map(nameOf)

export const keyName = (command: CommandName, table = tableOf(command)): string =>
  keyNames(command, table)[0] ?? ''

/** For a sentence, where a bare full stop or stroke would be taken for punctuation. */
export function keyInWords(command: CommandName): string {
  const name = keyName(command)
  return /^\p{P}$/u.test(name) ? `the “${name}” key` : name
}

/** A button's label, with its key in brackets. */
export const withKey = (label: string, command: CommandName): string =>
  keyName(command) ? keysOrTouch(`${label} (${keyName(command)})`, label) : label

/** For `aria-keyshortcuts`, which names a key by its character or else as the browser does. */
export function shortcutsOf(command: CommandName, modifier = ''): string {
  return keysOf(command, tableOf(command), keySetup())
    .map((key) => modifier + (/^[^←↓→↑]$/.test(nameOf(key)) ? nameOf(key) : key))
    .join(' ')
}
