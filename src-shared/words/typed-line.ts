import type { Exits, Room } from '../cave/cave'
import { accept, refuse, type Result } from '../base/result'
import { commandForWord, type CommandName, type CommandTable } from './commands'
import { MOVE_COMMANDS } from './common-commands'
import { plainTyping, quoted } from '../base/text'
import type { Action } from '../cave/terms'

export const LONGEST_LINE = 1000

/** As in "walk to room 6" and "shoot through 5, then 4". */
const FILLERS = ['to', 'at', 'into', 'through', 'then', 'and', 'room', 'warehouse']

export type TypedCommand =
  | Action
  | { do: Exclude<CommandName, 'move' | 'shoot'>; words: string[] }
  | { do: 'nothing' }

/** The named exits of the hunter's room, under rules that name them. */
export interface Bearings {
  exits: Exits
  exitNames: readonly string[] | null
}

/** Splits a typed line as people write it: `S 5, 4,3`, `m5` and `s 5-4-3` are all fine. */
export function wordsOf(line: string): string[] {
  return plainTyping(line)
    .toLowerCase()
    .replace(/(?<=\p{L})(?=\d)|(?<=\d)\s*(?:->|[-–—>→/])\s*(?=\d)|\.\s*$/gu, ' ')
    .split(/[\s,;:]+/)
    .filter(Boolean)
}

/** Null for a line that begins with none of the table's words, or with one for a move or a shot. */
export function readCommand(line: string, table: CommandTable): Result<TypedCommand> | null {
  if (line.length > LONGEST_LINE)
    return refuse('line-too-long', `A line has at most ${LONGEST_LINE} characters.`)
  const [verb, ...rest] = wordsOf(line)
  if (verb === undefined) return accept({ do: 'nothing' })

  const command = commandForWord(verb, table)
  if (!command || command === 'move' || command === 'shoot') return null
  return rest.length === 0 || table[command]!.takesWords
    ? accept({ do: command, words: rest })
    : refuse('bad-line', `${quoted(verb)} takes nothing after it.`)
}

/** One grammar for the window and the terminal. */
export const readTypedLine = (line: string, bearings: Bearings, table: CommandTable): Result<TypedCommand> =>
  readCommand(line, table) ?? readAction(wordsOf(line), bearings)

/** A move or a shot. A room alone means a move. */
export function readAction(words: readonly string[], bearings: Bearings): Result<Action> {
  const verb = words[0] ?? ''
  const shooting = MOVE_COMMANDS.shoot.words.includes(verb)
  const hasVerb = shooting || MOVE_COMMANDS.move.words.includes(verb)
  const example = bearings.exitNames?.[0]?.[0] ?? bearings.exits[0]

  const rooms: Room[] = []
  for (const word of hasVerb ? words.slice(1).filter((each) => !FILLERS.includes(each)) : words) {
    const room = roomNamed(word, bearings)
    if (room !== undefined) rooms.push(room)
    else if (hasVerb || rooms.length > 0) return refuse('bad-line', `${quoted(word)} is not a room.`)
    else
      return refuse(
        'bad-line',
        `${quoted(word)} is not a command. Try "m ${example}" to move, "s ${example}" to shoot, or "help".`,
      )
  }
  if (rooms.length === 0) return refuse('bad-line', `Say where, as in "${verb} ${example}".`)
  if (shooting) return accept({ do: 'shoot', path: rooms })
  if (rooms.length > 1)
    return refuse('bad-line', `A move goes one room at a time. To shoot, start the line with "s".`)
  return accept({ do: 'move', room: rooms[0]! })
}

function roomNamed(word: string, { exits, exitNames }: Bearings): Room | undefined {
  if (/^-?\d{1,9}$/.test(word)) return Number(word)
  return exits[exitNames?.findIndex((name) => name === word || name[0] === word) ?? -1]
}
