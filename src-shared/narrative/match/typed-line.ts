import type { LanRequest } from '../../protocol/lan-request'
import type { LanView } from '../../protocol/lan-view'
import { accept, refuse, type Result } from '../../result'
import { LONGEST_LINE, readAction, wordsOf } from '../../solo/typed-line'
import { listOf, quoted } from '../../text'
import type { BotLevel, Pace, Species } from '../../wumpi/terms'

/** Commands that only show something, or quit. Each face of the game answers them in its own way. */
const LOCAL_WORDS = {
  help: ['help', 'h', '?'],
  instructions: ['instructions', 'i', 'rules'],
  look: ['look', 'l'],
  map: ['map'],
  roster: ['roster', 'who'],
  tables: ['tables', 't'],
  diagnostics: ['diagnostics', 'doctor'],
  quit: ['quit', 'q', 'exit'],
} as const
type LocalWord = keyof typeof LOCAL_WORDS

export type TypedLanCommand = LanRequest | { do: LocalWord | 'nothing' } | { do: 'connect'; address: string }

interface Options {
  species?: Species
  level?: BotLevel
  pace?: Pace
  number?: number
}

const OPTIONS = new Map<string, Options>([
  ['human', { species: 'human' }],
  ['detective', { species: 'human' }],
  ['wumpus', { species: 'wumpus' }],
  ['boss', { species: 'wumpus' }],
  ['mob', { species: 'wumpus' }],
  ['easy', { level: 'easy' }],
  ['hard', { level: 'hard' }],
  ['normal', { pace: 'normal' }],
  ['fast', { pace: 'fast' }],
])

const OPTION_NAMES: Record<keyof Options, string> = {
  species: '"detective" or "boss"',
  level: '"easy" or "hard"',
  pace: '"normal" or "fast"',
  number: 'a number',
}

interface Verb {
  words: readonly string[]
  takes?: readonly (keyof Options)[]
  read(options: Options, view: LanView): Result<TypedLanCommand>
}

const plain = (command: TypedLanCommand, ...words: string[]): Verb => ({ words, read: () => accept(command) })

const VERBS: readonly Verb[] = [
  ...Object.entries(LOCAL_WORDS).map(([name, words]) => plain({ do: name as LocalWord }, ...words)),
  plain({ do: 'rest' }, 'rest', 'r', 'sleep'),
  plain({ do: 'ready' }, 'ready', 'rematch', 'again'),
  plain({ do: 'ready', ready: false }, 'unready'),
  plain({ do: 'start' }, 'start'),
  plain({ do: 'leave' }, 'leave'),
  { words: ['open'], takes: ['pace'], read: (options) => accept({ do: 'open', ...options }) },
  { words: ['quick'], takes: ['species'], read: (options) => accept({ do: 'quick', ...options }) },
  { words: ['bot'], takes: ['species', 'level'], read: (options) => accept({ do: 'bot', ...options }) },
  { words: ['autopilot'], takes: ['level'], read: (options) => accept({ do: 'autopilot', ...options }) },
  {
    words: ['practice', 'practise', 'bots'],
    takes: ['species', 'level', 'pace'],
    read: (options) => accept({ do: 'practice', ...options }),
  },
  {
    words: ['pace'],
    takes: ['pace'],
    read: ({ pace }) => (pace ? accept({ do: 'pace', pace }) : badLine('Say "pace fast" or "pace normal".')),
  },
  {
    words: ['sit', 'join'],
    takes: ['number', 'species'],
    read: ({ number, ...options }, view) =>
      atTable(number, view, (table) => ({ do: 'sit', table, ...options })),
  },
  {
    words: ['watch'],
    takes: ['number'],
    read: ({ number }, view) => atTable(number, view, (table) => ({ do: 'watch', table })),
  },
  {
    words: ['be', 'species'],
    takes: ['species'],
    read({ species }, { match }) {
      if (!species) return badLine('Say "be detective" or "be boss".')
      if (!match) return badLine('Choose a side as you sit down, as in "quick boss" or "sit 1 detective".')
      return accept({ do: 'sit', table: match.table, species })
    },
  },
  {
    words: ['unbot'],
    takes: ['number'],
    read({ number }, { match }) {
      const players = match?.players ?? []
      const player = number === undefined ? players.findLast(({ bot }) => bot) : players[number - 1]
      if (player?.bot) return accept({ do: 'unbot', id: player.id })
      return badLine(number === undefined ? 'There is no bot at your table.' : `No bot has seat ${number}.`)
    },
  },
]

/** What can be typed, and what it does. */
export const LAN_COMMANDS: readonly (readonly [typed: string, meaning: string])[] = [
  ['m 5', 'Move to room 5. The number alone will do.'],
  ['s 5 4 3', 'As a detective, shoot along those rooms.'],
  ['rest', 'As a mob boss, rest and gain energy.'],
  ['look, map', 'Say where things stand, or list the alleys.'],
  ['who, tables', 'List the players on the network, or the tables.'],
  ['practice boss hard', 'Play against bots at once. Side, level and pace are optional.'],
  ['quick', 'Take a free seat, or open a table.'],
  ['open, sit 1, watch 1', 'Open a table, sit at the first, or watch it.'],
  ['be boss, be detective', 'Change sides at the table.'],
  ['ready, unready', 'Say whether you are ready for the match, or the rematch.'],
  ['bot boss easy, unbot', 'As the opener, add a bot, or remove the last.'],
  ['pace fast, start', 'As the opener, set the pace, or start with those who are ready.'],
  ['autopilot', 'Let a bot play for you.'],
  ['leave', 'Leave the table. In a match, that is a death.'],
  ['connect ADDRESS, doctor', 'Reach a friend by address, or see why nobody shows.'],
  ['rules, help, quit', 'Show the instructions or this list, or quit.'],
]

const badLine = (message: string) => refuse('bad-line', message)

/** Tables are numbered from 1, as the view lists them. With only one, no number is needed. */
function atTable(
  number: number | undefined,
  { tables, match }: LanView,
  request: (table: string) => LanRequest,
): Result<LanRequest> {
  const obvious = match?.table ?? (tables.length === 1 ? tables[0]!.id : undefined)
  const table = number === undefined ? obvious : tables[number - 1]?.id
  if (table !== undefined) return accept(request(table))
  if (tables.length === 0) return refuse('no-such-table', 'No table is open. Type "open" to open one.')
  const choice = tables.length === 1 ? 'The only table is 1.' : `The tables are 1 to ${tables.length}.`
  return refuse(
    'no-such-table',
    `${number === undefined ? 'Say which.' : `There is no table ${number}.`} ${choice}`,
  )
}

function readOptions(verb: string, words: readonly string[], takes: Verb['takes'] = []): Result<Options> {
  const options: Options = {}
  for (const word of words) {
    const option = /^\d{1,9}$/.test(word) ? { number: Number(word) } : OPTIONS.get(word)
    const key = takes.find((name) => option?.[name] !== undefined)
    if (!option || !key) {
      const wanted = takes.map((name) => OPTION_NAMES[name]).join(', and ') || 'nothing after it'
      return badLine(`${quoted(verb)} takes ${wanted}, not ${quoted(word)}.`)
    }
    if (key in options && options[key] !== option[key]) {
      return badLine(`Choose one of ${listOf([String(options[key]), word])}.`)
    }
    Object.assign(options, option)
  }
  return accept(options)
}

/** One grammar for tables and matches, in the window and the terminal. */
export function readLanLine(line: string, view: LanView): Result<TypedLanCommand> {
  if (line.length > LONGEST_LINE)
    return refuse('line-too-long', `A line has at most ${LONGEST_LINE} characters.`)
  const words = wordsOf(line)
  const [first, ...rest] = words
  if (first === undefined) return accept({ do: 'nothing' })
  if (first === 'connect') {
    // An address has dots and a colon that the splitting into words would lose.
    const address = line.trim().slice(first.length).trim()
    return address ? accept({ do: 'connect', address }) : badLine('Say where, as in "connect 192.168.1.20".')
  }

  const verb = VERBS.find((candidate) => candidate.words.includes(first))
  if (verb) {
    const options = readOptions(first, rest, verb.takes)
    return options.ok ? verb.read(options.value, view) : options
  }
  const exits = view.match?.me?.exits
  const action = readAction(words, { exits: exits ?? [1, 1, 1], exitNames: null })
  // Outside a match a move is still read, so that the rules can say why it is refused.
  return action.ok || exits ? action : badLine(`${quoted(line.trim())} is not a command here. Try "help".`)
}
