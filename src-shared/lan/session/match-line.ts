import { listedPlayers } from '../story/listings'
import type { LanRequest } from '../lan-request'
import type { LanView } from '../lan-view'
import { accept, refuse, type Result } from '../../base/result'
import { readMark } from '../../cave/marks'
import { LONGEST_LINE, readAction, wordsOf } from '../../words/typed-line'
import { listOf, quoted } from '../../base/text'
import { TURF_COMMANDS } from '../../games/turf/commands'
import { TURF } from '../../games/turf/numbers'
import { REMARKS } from '../../games/turf/terms'
import type { BotLevel, Game, Pace, Species } from '../terms'
import { commandForWord, type CommandName } from '../../words/commands'
import { caveOf } from './match-cave'
import type { MatchCommand } from './match-command'

interface Options {
  game?: Game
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
  ['medium', { level: 'medium' }],
  ['turf', { game: 'turf' }],
  ['war', { game: 'turf' }],
  ['classic', { game: 'classic' }],
  ['police', { species: 'human' }],
  ['hard', { level: 'hard' }],
  ['normal', { pace: 'normal' }],
  ['fast', { pace: 'fast' }],
])

const OPTION_NAMES: Record<keyof Options, string> = {
  species: '"detective" or "boss"',
  level: '"easy", "medium" or "hard"',
  game: '"turf" or "classic"',
  pace: '"normal" or "fast"',
  number: 'a number',
}

interface Verb {
  takes?: readonly (keyof Options)[]
  read(options: Options, view: LanView): Result<MatchCommand>
}

const plain = (command: MatchCommand): Verb => ({ read: () => accept(command) })

/** The words for each are in the table of commands. */
const VERBS: Partial<Record<CommandName, Verb>> = {
  help: plain({ do: 'help' }),
  instructions: plain({ do: 'instructions' }),
  look: plain({ do: 'look' }),
  map: plain({ do: 'map' }),
  roster: plain({ do: 'roster' }),
  tables: plain({ do: 'tables' }),
  diagnostics: plain({ do: 'diagnostics' }),
  quit: plain({ do: 'quit' }),
  rest: plain({ do: 'rest' }),
  ready: plain({ do: 'ready' }),
  unready: plain({ do: 'ready', ready: false }),
  start: plain({ do: 'start' }),
  leave: plain({ do: 'walk-out' }),
  collect: plain({ do: 'collect' }),
  point: {
    takes: ['number'],
    read: ({ number }) =>
      number ? accept({ do: 'point', room: number }) : badLine('Say where, as in "point 5".'),
  },
  'open-table': { takes: ['pace', 'game', 'species'], read: (options) => accept({ do: 'open', ...options }) },
  'turf-length': {
    takes: ['number'],
    read: ({ number = 0 }) =>
      number >= TURF.seconds.least && number <= TURF.seconds.most
        ? accept({ do: 'terms', seconds: number })
        : badLine(
            `Give the seconds, from ${TURF.seconds.least} to ${TURF.seconds.most}, as in "length 120".`,
          ),
  },
  series: {
    takes: ['number'],
    read: ({ number = 3 }) =>
      number <= 9
        ? accept({ do: 'terms', firstTo: number > 1 ? number : null })
        : badLine('A series goes to at most 9 wins. "series 1" plays single matches.'),
  },
  'quick-match': { takes: ['species', 'game'], read: (options) => accept({ do: 'quick', ...options }) },
  bot: { takes: ['species', 'level'], read: (options) => accept({ do: 'bot', ...options }) },
  autopilot: { takes: ['level'], read: (options) => accept({ do: 'autopilot', ...options }) },
  'practice-match': {
    takes: ['species', 'level', 'pace', 'game', 'number'],
    read: ({ number: aSide, ...options }) =>
      aSide === undefined || (options.game === 'turf' && aSide >= 1 && aSide <= TURF.mostASide)
        ? accept({ do: 'practice', ...options, ...(aSide && { aSide }) })
        : badLine(
            `A number is for the size of a side in a turf war, from 1 to ${TURF.mostASide}: "practice turf 3".`,
          ),
  },
  pace: {
    takes: ['pace'],
    read: ({ pace }) => (pace ? accept({ do: 'pace', pace }) : badLine('Say "pace fast" or "pace normal".')),
  },
  sit: {
    takes: ['number', 'species'],
    read: ({ number, ...options }, view) =>
      atTable(number, view, (table) => ({ do: 'sit', table, ...options })),
  },
  'watch-table': {
    takes: ['number'],
    read: ({ number }, view) => atTable(number, view, (table) => ({ do: 'watch', table })),
  },
  'change-side': {
    takes: ['species'],
    read({ species }, { match }) {
      if (!species) return badLine('Say "be detective" or "be boss".')
      if (!match) return badLine('Choose a side as you sit down, as in "quick boss" or "sit 1 detective".')
      return accept({ do: 'sit', table: match.table, species })
    },
  },
  unbot: {
    takes: ['number'],
    read({ number }, { match }) {
      const players = match ? listedPlayers(match) : []
      const player = number === undefined ? players.findLast(({ bot }) => bot) : players[number - 1]
      if (player?.bot) return accept({ do: 'unbot', id: player.id })
      return badLine(number === undefined ? 'There is no bot at your table.' : `No bot has seat ${number}.`)
    },
  },
}

const badLine = (message: string) => refuse('bad-line', message)

/** Tables are numbered from 1, as the view lists them. With only one, no number is needed. */
function atTable(
  number: number | undefined,
  { tables, match }: LanView,
  request: (table: string) => LanRequest,
): Result<LanRequest> {
  const obvious =
    (match?.deserted ? undefined : match?.table) ?? (tables.length === 1 ? tables[0]!.id : undefined)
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
export function readMatchLine(line: string, view: LanView): Result<MatchCommand> {
  if (line.length > LONGEST_LINE)
    return refuse('line-too-long', `A line has at most ${LONGEST_LINE} characters.`)
  const words = wordsOf(line)
  const [first, ...rest] = words
  if (first === undefined) return accept({ do: 'nothing' })
  const name = commandForWord(first, TURF_COMMANDS)
  if (name === 'mark') {
    const read = readMark(rest, caveOf(view.match))
    return read.ok ? accept({ do: 'mark', ...read.value }) : read
  }
  if (name === 'say') {
    const remark = REMARKS.find((known) => known === rest[0]?.replace(/!+$/, '') && rest.length === 1)
    return remark ? accept({ do: 'say', remark }) : badLine(`You can say ${listOf(REMARKS, 'or')}.`)
  }
  if (name === 'connect') {
    // An address has dots and a colon that the splitting into words would lose.
    const address = line.trim().slice(first.length).trim()
    return address ? accept({ do: 'connect', address }) : badLine('Say where, as in "connect 192.168.1.20".')
  }

  const verb = name && VERBS[name]
  if (verb) {
    const options = readOptions(first, rest, verb.takes)
    return options.ok ? verb.read(options.value, view) : options
  }
  const exits = view.match?.me?.exits
  const action = readAction(words, { exits: exits ?? [1, 1, 1], exitNames: null })
  // Outside a match a move is still read, so that the rules can say why it is refused.
  return action.ok || exits ? action : badLine(`${quoted(line.trim())} is not a command here. Try "help".`)
}
