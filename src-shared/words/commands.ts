// What a player can ask for. The menu, the keys, typed lines, help and lessons all read these rows. A game puts
// its own table together in its folder, from the shared ones and rows of its own.

export type MenuGroup = 'deal' | 'code' | 'files' | 'screens' | 'detective' | 'network' | 'view' | 'help'

export interface CommandRow {
  /** What it does: beside its key, and under a typed line before Enter. */
  does: string
  /** Whether it works on every screen and under a dialog, and not only where its table is in force. */
  anywhere?: boolean
  /** Its ordinary key, which the player may rebind, named as in `KeyboardEvent.code` on a US keyboard. */
  key?: string
  /** A key that always works. Commands that share one are tried in the table's order. */
  fixedKey?: string
  /** Letters that give it with Ctrl or Cmd. A capital stands for Shift as well. */
  withControl?: string
  /** What its keys do with Shift. Without this they take none. */
  withShift?: string
  /** Whether a key held down goes on acting. */
  repeats?: boolean
  menu?: readonly [group: MenuGroup, label: string, accelerator?: string]
  /** The words that give it, the usual one first. */
  words?: readonly string[]
  /** Whether it reads the rest of its line. */
  takesWords?: boolean
  /** Its lines in the help, unless a neighbour's cover it: what is typed, and what that means. */
  help?: Readonly<Record<string, string>>
}

/** Each table adds its names here, so that a misspelt command does not compile. */
export interface CommandNames {}
export type NamesIn<Table> = Record<keyof Table, true>
export type CommandName = keyof CommandNames

/** The commands of one screen. */
export type CommandTable = Readonly<Partial<Record<CommandName, CommandRow>>>

export interface CommandHelp {
  typed: string
  meaning: string
}

export const rowsOf = (table: CommandTable) => Object.entries(table) as [CommandName, CommandRow][]

/** The command that a line's first word gives. */
export const commandForWord = (word: string, table: CommandTable): CommandName | undefined =>
  rowsOf(table).find(([, { words }]) => words?.includes(word))?.[0]

export const typedHelp = (table: CommandTable): CommandHelp[] =>
  rowsOf(table).flatMap(([, { help = {} }]) =>
    Object.entries(help).map(([typed, meaning]) => ({ typed, meaning })),
  )
