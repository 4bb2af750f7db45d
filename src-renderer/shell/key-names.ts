import type { CommandName } from '@shared/words/commands'
import { keysOf, usLabelOf } from '@shared/words/key-bindings'
import { shallowRef } from 'vue'
import { useSettings } from '../bridge/settings'
import { keysOrTouch } from './face'

declare global {
  interface Navigator {
    keyboard?: { getLayoutMap(): Promise<ReadonlyMap<string, string>> }
  }
}

const layout = shallowRef<ReadonlyMap<string, string>>(new Map())

/** Keys are bound by position, and named by what this keyboard has there. */
export async function readKeyboardLayout(): Promise<void> {
  layout.value = (await navigator.keyboard?.getLayoutMap().catch(() => null)) ?? layout.value
}

const codesOf = (command: CommandName) => keysOf(command, useSettings().values.keys)

/** The names of a command's keys as they are bound now, the ordinary one first. */
export const keyNames = (command: CommandName): string[] =>
  codesOf(command).map((code) => layout.value.get(code)?.trim().toUpperCase() || usLabelOf(code))

export const keyName = (command: CommandName): string => keyNames(command)[0] ?? ''

/** For a sentence, where a bare full stop or stroke would be taken for punctuation. */
export function keyInWords(command: CommandName): string {
  const name = keyName(command)
  return /^\p{P}$/u.test(name) ? `the “${name}” key` : name
}

/** A button's label, with its key in brackets. */
export const withKey = (label: string, command: CommandName): string =>
  keysOrTouch(`${label} (${keyName(command)})`, label)

/** For `aria-keyshortcuts`. */
export const shortcutsOf = (command: CommandName, modifier = ''): string =>
  codesOf(command)
    .map((code) => modifier + (layout.value.get(code)?.trim() || code))
    .join(' ')
