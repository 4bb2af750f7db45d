import { accept, refuse, type Result } from '../../base/result'
import { listOf, quoted } from '../../base/text'
import { commandForWord, type CommandName } from '../../words/commands'
import { TABLE_COMMANDS } from '../../words/common-commands'
import { LONGEST_LINE, wordsOf } from '../../words/typed-line'
import { kindNamed, type MatchKind, type TypedPlay } from '../kind/match-kind'
import type { LanView } from '../lan-view'
import { listedPlayers } from '../story/listings'
import { BOT_LEVELS, type BotLevel, type Species } from '../terms'
import type { MatchCommand } from './match-command'

interface Options {
  game?: string
  species?: Species
  level?: BotLevel
  terms?: object
  number?: number
}

const SPECIES_WORDS = {
  detective: 'human',
  boss: 'wumpus',
  human: 'human',
  police: 'human',
  wumpus: 'wumpus',
  mob: 'wumpus',
} as const

/** Each word that may follow a verb, with what it chooses. */
const optionsFor = (kinds: readonly MatchKind[]) =>
  new Map<string, Options>([
    ...Object.entries(SPECIES_WORDS).map(([word, species]) => [word, { species }] as const),
    ...BOT_LEVELS.map((level) => [level, { level }] as const),
    ...kinds.flatMap(({ name: game, words }) => words.map((word) => [word, { game }] as const)),
    ...kinds.flatMap((kind) =>
      Object.entries(kind.terms.words ?? {}).map(([word, terms]) => [word, { terms }] as const),
    ),
  ])

/** The first word for each choice. */
function choicesText(option: keyof Options, known: ReadonlyMap<string, Options>): string {
  const choices = [...known]
    .filter(([, chosen]) => option in chosen)
    .map(([word, chosen]) => [word, JSON.stringify(chosen)])
  const firsts = choices.filter(([, chosen], at) => choices.findIndex(([, other]) => other === chosen) === at)
  return option === 'number'
    ? 'a number'
    : listOf(
        firsts.map(([word]) => `"${word}"`),
        'or',
      )
}

interface Verb {
  takes?: readonly (keyof Options)[]
  read(options: Options, view: LanView, kinds: readonly MatchKind[]): Result<MatchCommand>
}

const plain = (command: MatchCommand): Verb => ({ read: () => accept(command) })

/** The words for each are in the table of commands. */
const VERBS: Partial<Record<CommandName, Verb>> = {
  help: plain({ do: 'help' }),
  instructions: plain({ do: 'instructions' }),
  look: plain({ do: 'look' }),

  roster: plain({ do: 'roster' }),
  tables: plain({ do: 'tables' }),
  diagnostics: plain({ do: 'diagnostics' }),
  quit: plain({ do: 'quit' }),

  ready: plain({ do: 'ready' }),
  unready: plain({ do: 'ready', ready: false }),
  start: plain({ do: 'start', bots: 'easy' }),
  leave: plain({ do: 'walk-out' }),
  'open-table': {
    takes: ['terms', 'game', 'species'],
    read: ({ terms, ...options }) => accept({ do: 'open', ...options, ...terms }),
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
    takes: ['species', 'level', 'terms', 'game', 'number'],
    read({ number, terms, ...options }, _, kinds) {
      const { practice, title } = options.game ? kindNamed(kinds, options.game) : kinds[0]!
      const size =
        number === undefined
          ? accept({})
          : (practice?.numbered(number) ?? badLine(`${title} takes no number.`))
      return size.ok ? accept({ do: 'practice', ...options, ...terms, ...size.value }) : size
    },
  },
  pace: {
    takes: ['terms'],
    read: ({ terms }) =>
      terms ? accept({ do: 'terms', ...terms }) : badLine('Say "pace fast" or "pace normal".'),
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
  request: (table: string) => MatchCommand,
): Result<MatchCommand> {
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

function readOptions(
  [verb, ...words]: readonly string[],
  takes: Verb['takes'] = [],
  kinds: readonly MatchKind[],
): Result<Options> {
  const known = optionsFor(kinds)
  const said: Partial<Record<keyof Options, string>> = {}
  const options: Options = {}
  for (const word of words) {
    const option = /^\d{1,9}$/.test(word) ? { number: Number(word) } : known.get(word)
    const key = takes.find((name) => option?.[name] !== undefined)
    if (!option || !key) {
      const wanted = takes.map((name) => choicesText(name, known)).join(', and ') || 'nothing after it'
      return badLine(`${quoted(verb!)} takes ${wanted}, not ${quoted(word)}.`)
    }
    if (key in options && JSON.stringify(options[key]) !== JSON.stringify(option[key]))
      return badLine(`Choose one of ${listOf([said[key]!, word])}.`)
    said[key] = word
    Object.assign(options, option)
  }
  return accept(options)
}

/** One grammar for tables and matches, in the window and the terminal. */
export function readMatchLine(line: string, view: LanView, kinds: readonly MatchKind[]): Result<TypedPlay> {
  if (line.length > LONGEST_LINE)
    return refuse('line-too-long', `A line has at most ${LONGEST_LINE} characters.`)
  const words = wordsOf(line)
  const [first] = words
  if (first === undefined) return accept({ action: { do: 'nothing' } })
  const name = commandForWord(first, commandsAt(view, kinds))
  if (name === 'connect') {
    // An address has dots and a colon that the splitting into words would lose.
    const address = line.trim().slice(first.length).trim()
    return address
      ? accept({ action: { do: 'connect', address } })
      : badLine('Say where, as in "connect 192.168.1.20".')
  }
  const verb = name && VERBS[name]
  if (verb) {
    const options = readOptions(words, verb.takes, kinds)
    const command = options.ok ? verb.read(options.value, view, kinds) : options
    return command.ok ? accept({ action: command.value }) : command
  }
  // Away from a table any game's line is read, so that it can be refused for the right reason.
  for (const kind of view.match ? [kindNamed(kinds, view.match.game)] : kinds) {
    const play = kind.readLine(words, view.match)
    if (play) return play
  }
  return badLine(`${quoted(line.trim())} is not a command here. Try "help".`)
}

export const commandsAt = ({ match }: LanView, kinds: readonly MatchKind[]) =>
  match ? kindNamed(kinds, match.game).commands : TABLE_COMMANDS
