import { accept, refuse, type Result } from '../base/result'
import { listOf } from '../base/text'
import { rowsOf, type CommandName, type CommandTable } from './commands'
import { positionOf, type Key, type Keyboard } from './keyboard'

/**
 * The keys that the player has changed, by command: each a position or, where it takes Shift or AltGr to type,
 * the character itself. Names that this release does not know are ignored.
 */
export type KeyBindings = Readonly<Record<string, string>>

export interface KeySetup {
  keyboard: Keyboard
  bindings: KeyBindings
}

/** Keys that the window, a dialog or the typed line answers to. */
const RESERVED = /^(Tab|Enter|Escape|F1[01]|ContextMenu|(Shift|Control|Alt|Meta).*|.*Lock|)$/

export const isDigit = (text: string): boolean => /^\p{Nd}$/u.test(text)

/**
 * A command's keys on this keyboard, the ordinary one first. A change of layout, or a new command, may bring a usual
 * key to where the player has put another of `table`. It then gives way.
 */
export function keysOf(name: CommandName, table: CommandTable, { keyboard, bindings }: KeySetup): string[] {
  const { key, fixedKey } = table[name] ?? {}
  const usual = key && keyboard.placeOf(key)
  const taken = usual && Object.entries(bindings).some(([other, bound]) => bound === usual && other in table)
  const ordinary = key && (bindings[name] ?? (taken ? undefined : usual))
  return [...new Set([ordinary, fixedKey])].filter((each) => each !== undefined)
}

/** The commands that a press may mean, in the order to try them. `shift` is false if it only chose the character. */
export function commandsForKey(
  pressed: Key,
  table: CommandTable,
  setup: KeySetup,
): { names: CommandName[]; shift: boolean } {
  if (isDigit(pressed.key)) return { names: [], shift: false }
  const on = (key: string) => rowsOf(table).filter(([name]) => keysOf(name, table, setup).includes(key))
  const byCharacter = pressed.key.length === 1 ? on(pressed.key) : []
  if (byCharacter.length > 0) return { names: byCharacter.map(([name]) => name), shift: false }

  const position = positionOf(pressed)
  // A digit opens the line, so whatever is bound to its key is reached with Shift.
  const shift = pressed.shiftKey && !isDigit(setup.keyboard.labelOf(position))
  const names = on(position).flatMap(([name, { withShift }]) => (!shift || withShift ? name : []))
  return { names, shift }
}

/** The command that a key gives with Ctrl or Cmd. On a keyboard without Latin letters they go by position. */
export function commandWithControl(pressed: Key, table: CommandTable): CommandName | undefined {
  const letter = /^[ -~]$/.test(pressed.key) ? pressed.key : /^Key(.)$/.exec(pressed.code)?.[1]
  const cased = pressed.shiftKey ? letter?.toUpperCase() : letter?.toLowerCase()
  return rowsOf(table).find(([, { withControl }]) => cased && withControl?.includes(cased))?.[0]
}

/** The bindings with `name` on another key, or why it cannot have that one on some screen of `tables`. */
export function rebind(
  name: CommandName,
  pressed: Key & { altGraph?: boolean },
  tables: readonly CommandTable[],
  setup: KeySetup,
): Result<KeyBindings> {
  if (isDigit(pressed.key)) return refuse('key-types', 'A digit opens the typed line. Try another key.')
  const isSign = /^[^\p{L}\s]$/u.test(pressed.key)
  const byCharacter = isSign && (pressed.shiftKey || pressed.altGraph)
  const key = byCharacter ? pressed.key : positionOf(pressed)
  const asPlayed = { ...pressed, shiftKey: !!byCharacter && pressed.shiftKey }
  const uses = tables
    .filter((table) => name in table)
    .flatMap((table) =>
      commandsForKey(asPlayed, table, setup).names.flatMap((rival) =>
        rival === name ? [] : `“${table[rival]!.does}”`,
      ),
    )
  if (RESERVED.test(key)) return refuse('key-taken', 'That key already has a job.')
  if (uses.length > 0) return refuse('key-taken', `It is taken by ${listOf([...new Set(uses)])}.`)
  return accept({ ...setup.bindings, [name]: key })
}
