import { accept, refuse, type Result } from '../base/result'
import { listOf } from '../base/text'
import { COMMAND_NAMES, COMMANDS, isAllowed, type CommandName } from './commands'

/** The keys that the player has changed, by command. Names that this release does not know are ignored. */
export type KeyBindings = Readonly<Record<string, string>>

/** A key as it was pressed: its position, and what it would type. */
export interface Key {
  code: string
  key: string
}

export const REBINDABLE = COMMAND_NAMES.filter((name) => COMMANDS[name].key)

/** Keys that the window, a dialog or the typed line answers to. */
const RESERVED = /^(Tab|ArrowUp|F1[01]|ContextMenu|(Shift|Control|Alt|Meta).*|.*Lock|)$/

const US_LABELS: Record<string, string> = {
  ArrowLeft: '←',
  ArrowDown: '↓',
  ArrowRight: '→',
  ArrowUp: '↑',
  Escape: 'Esc',
  Backquote: '`',
  Minus: '-',
  Equal: '=',
  BracketLeft: '[',
  BracketRight: ']',
  Backslash: '\\',
  Semicolon: ';',
  Quote: "'",
  Comma: ',',
  Period: '.',
  Slash: '/',
}

/** What is printed on a key of a US keyboard. */
export const usLabelOf = (code: string): string =>
  US_LABELS[code] ?? code.replace(/^(Key|Digit)/, '').replace(/(?<=[a-z])(?=[A-Z\d])/g, ' ')

/** Whether a typed line could begin with this. Such a key is left to the line, on every keyboard. */
export const beginsALine = ({ key }: Key): boolean => /^[a-z\d?]$/i.test(key)

/** The number pad's Enter and arrows are the same keys to a player, and so are those of a keyboard on the screen. */
export const positionOf = ({ code, key }: Key): string =>
  /^(Numpad.*)?$/.test(code) && key.length > 1 ? key : code

/** A command's keys, the ordinary one first. */
export function keysOf(name: CommandName, bindings: KeyBindings): string[] {
  const { key, fixedKey } = COMMANDS[name]
  return [...new Set([key && (bindings[name] ?? key), fixedKey])].filter((code) => code !== undefined)
}

const canMeet = (one: CommandName, other: CommandName) =>
  COMMANDS[one].modes?.some((mode) => isAllowed(other, mode)) ?? true

/** The bindings with `name` on another key, or the reason why it cannot have that one. */
export function rebind(bindings: KeyBindings, name: CommandName, pressed: Key): Result<KeyBindings> {
  if (beginsALine(pressed))
    return refuse('key-types', 'Letters and digits begin typed lines. Try another key.')
  const code = positionOf(pressed)
  const rivals = COMMAND_NAMES.filter(
    (other) => other !== name && canMeet(name, other) && keysOf(other, bindings).includes(code),
  )
  const uses = rivals.flatMap((rival) => (COMMANDS[rival].does ? `“${COMMANDS[rival].does}”` : []))
  if (uses.length > 0) return refuse('key-taken', `It is taken by ${listOf(uses)}.`)
  if (rivals.length > 0 || RESERVED.test(code)) return refuse('key-taken', 'That key already has a job.')
  return accept({ ...bindings, [name]: code })
}
