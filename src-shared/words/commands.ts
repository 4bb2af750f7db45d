// The one table of what a player can ask for. The menu, the keys, typed lines, help and lessons all read it.

/** What is on show: a classic case, a cold case, the tables or a match, or a replay. */
export type Mode = 'case' | 'cold' | 'match' | 'replay'

export type MenuGroup = 'deal' | 'code' | 'files' | 'screens' | 'detective' | 'network' | 'view' | 'help'

export interface CommandRow {
  /** Where it is allowed. With none, it is allowed on every screen. */
  modes?: readonly Mode[]
  /** What its keys do, in the instructions and in Settings. */
  does?: string
  /** Its ordinary key, which the player may rebind. Keys are positions, named as in `KeyboardEvent.code`. */
  key?: string
  /** A key that always works. Commands that share one are tried in the table's order. */
  fixedKey?: string
  /** Whether its keys are also taken with Shift. */
  takesShift?: boolean
  /** Whether a key held down goes on acting. */
  repeats?: boolean
  menu?: readonly [group: MenuGroup, label: string, accelerator?: string]
  typed?: readonly TypedForm[]
}

interface TypedForm {
  modes: readonly Mode[]
  words: readonly string[]
  /** Its line in the help, unless a neighbour's line covers it. */
  help?: CommandHelp
}

export interface CommandHelp {
  typed: string
  meaning: string
}

const CLASSIC = ['case'] as const
const COLD = ['cold'] as const
const CASES = ['case', 'cold'] as const
const MATCH = ['match'] as const
const PLAY = ['case', 'cold', 'match'] as const

const form = (modes: readonly Mode[], words: string, typed?: string, meaning = ''): TypedForm => ({
  modes,
  words: words.split(' '),
  help: typed === undefined ? undefined : { typed, meaning },
})
const inMatch = (words: string, typed?: string, meaning?: string): CommandRow => ({
  modes: MATCH,
  typed: [form(MATCH, words, typed, meaning)],
})
const exit = (keys: Pick<CommandRow, 'does' | 'key' | 'fixedKey'>): CommandRow => ({
  modes: PLAY,
  takesShift: true,
  ...keys,
})

const TABLE = {
  // Playing
  'exit-left': exit({ does: 'Take the left exit', key: 'ArrowLeft' }),
  'exit-down': exit({ does: 'Take the middle exit', key: 'ArrowDown' }),
  'exit-right': exit({ does: 'Take the right exit', key: 'ArrowRight' }),
  'exit-up': { ...exit({ fixedKey: 'ArrowUp' }), modes: MATCH },
  'exit-1': exit({ fixedKey: 'F1' }),
  'exit-2': exit({ fixedKey: 'F2' }),
  'exit-3': exit({ fixedKey: 'F3' }),
  move: { modes: PLAY, typed: [form(PLAY, 'm move go walk', 'm 5', 'walk to warehouse 5; 5 alone will do')] },
  'walk-on': {
    modes: COLD,
    does: 'Walk on through every safe room',
    key: 'Comma',
    typed: [form(COLD, 'on o', 'on', 'enter every room that is safe by your marks')],
  },
  shoot: {
    modes: PLAY,
    typed: [
      form(['case', 'match'], 's shoot fire', 's 5 4 3', 'shoot through 5, then 4, then 3'),
      form(COLD, 's shoot fire', 's 5 4 3', 'fire past 5 and 4 into 3; s 3 finds a path by your marks'),
    ],
  },
  draw: { modes: PLAY, does: 'Draw or holster', key: 'Space', fixedKey: 'F5' },
  fire: { modes: PLAY, does: 'Fire along the path', fixedKey: 'Enter' },
  'take-back': { modes: PLAY, does: 'Take a leg back', fixedKey: 'Backspace' },
  holster: { modes: PLAY, does: 'Holster', fixedKey: 'Escape' },
  rest: {
    ...inMatch('rest r sleep', 'rest', 'as a mob boss, rest and gain energy'),
    does: 'Rest or collect, as a mob boss',
    key: 'Period',
    fixedKey: 'F6',
  },
  collect: inMatch('collect c', 'collect', 'as a mob boss in a turf war, collect at a shop'),
  point: inMatch('point p', 'point 5, say help', 'in a turf war, show your side a room, or send it a remark'),
  say: inMatch('say'),
  look: {
    modes: PLAY,
    typed: [
      form(['case', 'match'], 'look', 'look', 'the facts again'),
      form(COLD, 'look l', 'look', 'the facts, and what is still open'),
      form(MATCH, 'l'),
    ],
  },
  map: { modes: PLAY, typed: [form(PLAY, 'map', 'map', 'list the alleys')] },
  mark: {
    modes: PLAY,
    typed: [
      form(
        ['case', 'match'],
        'mark',
        'mark 5 floor',
        'mark 5 as safe, wumpus, floor or van; mark 5 rubs it out',
      ),
      form(COLD, 'mark', '5 7 floor', 'call rooms safe, floor, van, wumpus or danger; 5 f 7 s will do'),
      form(COLD, 'mark', '5 no van', 'cross a kind off; 5 floor or van leaves just those; 5 rub rubs out'),
      form(COLD, 'mark', 'rest no van', 'the same for every other room that is undecided'),
      form(COLD, 'mark', '5 bought', 'call the cop in 5 bought, or honest'),
    ],
  },
  undo: {
    modes: COLD,
    does: 'Undo a mark',
    key: 'BracketLeft',
    repeats: true,
    typed: [form(COLD, 'undo u', 'undo, redo', 'take back a mark, or put it back')],
  },
  redo: { modes: COLD, does: 'Redo a mark', key: 'BracketRight', repeats: true, typed: [form(COLD, 'redo')] },
  clues: {
    modes: COLD,
    typed: [form(COLD, 'clues c', 'clues, clues 5', 'every clue so far, or those that speak of 5')],
  },

  // Help with a case
  notebook: {
    modes: CLASSIC,
    does: 'Notebook',
    key: 'Comma',
    fixedKey: 'F6',
    menu: ['detective', 'Notebook', 'CmdOrCtrl+B'],
    typed: [
      form(CLASSIC, 'odds o notebook', 'odds', 'the notebook: the chances for each warehouse (assisted)'),
    ],
  },
  hint: {
    modes: CASES,
    does: 'Hint',
    key: 'Period',
    fixedKey: 'F7',
    menu: ['detective', 'Hint', 'CmdOrCtrl+I'],
    typed: [form(CASES, 'hint', 'hint', 'where to look; again for why; again for what to do (assisted)')],
  },
  'follow-hint': { modes: CASES, typed: [form(CASES, 'do', 'do', 'do as the hint says')] },
  'watch-detective': {
    modes: CASES,
    does: 'Watch the detective',
    key: 'Quote',
    fixedKey: 'F8',
    menu: ['detective', 'Watch the Detective'],
    typed: [
      form(CASES, 'watch', 'watch, stop', 'let the built-in detective work the case (assisted), or stop him'),
    ],
  },
  'stop-watching': { modes: CASES, fixedKey: 'Escape', typed: [form(CASES, 'stop')] },
  peek: {
    modes: CASES,
    menu: ['detective', 'Peek at the Layout'],
    typed: [form(CASES, 'd peek reveal', 'd', 'peek at where everything is (assisted)')],
  },
  debrief: {
    typed: [
      form(CLASSIC, 'debrief', 'debrief', 'after the end, the risks that you took'),
      form(COLD, 'debrief', 'debrief', 'after the end, each breakthrough and its clues'),
    ],
  },
  'review-case': {},
  code: { modes: CASES, typed: [form(CASES, 'code', 'code', 'this case’s code')] },

  // Dealing, codes and files
  'new-case': { menu: ['deal', 'New Case…', 'CmdOrCtrl+N'] },
  'quick-case': {
    menu: ['deal', 'Another Like This', 'CmdOrCtrl+Shift+N'],
    typed: [form(CASES, 'new n')],
  },
  'replay-case': {
    menu: ['deal', 'Replay This Case', 'CmdOrCtrl+R'],
    typed: [form(CASES, 'replay same again', 'same, new', 'this case afresh, or another')],
  },
  retry: {
    modes: CASES,
    typed: [form(CASES, 'retry', 'retry', 'after a loss, that turn again with your marks (assisted)')],
  },
  'cold-case': {
    modes: CASES,
    typed: [
      form(CASES, 'cold', 'cold 3, classic', 'a cold case of grade 1 to 4 (or cold daily), or a classic one'),
    ],
  },
  'classic-case': { modes: CASES, typed: [form(CASES, 'classic')] },
  'daily-cold-case': { menu: ['deal', 'Daily Cold Case', 'CmdOrCtrl+G'] },
  'daily-case': {
    menu: ['deal', 'Classic Daily Case', 'CmdOrCtrl+D'],
    typed: [form(CASES, 'daily', 'daily', 'today’s case')],
  },
  campaign: {
    menu: ['deal', 'The Yobtown Files', 'CmdOrCtrl+Shift+Y'],
    typed: [form(CASES, 'campaign files', 'campaign, campaign 3', 'the Yobtown Files, or the third of them')],
  },
  'copy-code': { menu: ['code', 'Copy Case Code', 'CmdOrCtrl+Shift+C'] },
  'enter-code': { menu: ['code', 'Enter a Case Code…', 'CmdOrCtrl+K'] },
  'open-case': { menu: ['files', 'Open a Saved Case…', 'CmdOrCtrl+O'] },
  'open-case-file': { menu: ['files', 'Open a Case File…'] },
  'open-cave': { menu: ['files', 'Open a Cave…', 'CmdOrCtrl+Shift+O'] },
  'export-case': { menu: ['files', 'Export This Case…', 'CmdOrCtrl+S'] },

  // Tables
  roster: inMatch('roster who', 'who, tables', 'list the players on the network, or the tables'),
  tables: { menu: ['network', 'Tables', 'CmdOrCtrl+L'], typed: [form(MATCH, 'tables t')] },
  'practice-match': {
    typed: [
      form(
        MATCH,
        'practice practise bots',
        'practice boss hard',
        'play against bots at once; add turf to this, quick or open for a turf war',
      ),
    ],
  },
  'practice-turf-war': {},
  'quick-match': inMatch('quick', 'quick', 'take a free seat, or open a table'),
  'open-table': inMatch('open', 'open, sit 1, watch 1', 'open a table, sit at the first, or watch it'),
  sit: inMatch('sit join'),
  'watch-table': inMatch('watch'),
  'change-side': inMatch('be species', 'be boss, be detective', 'change sides at the table'),
  ready: inMatch(
    'ready rematch again',
    'ready, unready',
    'say whether you are ready for the match, or the rematch',
  ),
  unready: inMatch('unready'),
  bot: inMatch('bot', 'bot boss easy, unbot', 'as the opener, add a bot, or remove the last'),
  unbot: inMatch('unbot'),
  'turf-length': inMatch(
    'length',
    'length 120, series 3',
    'as the opener, set a turf war’s seconds, or play first to 3',
  ),
  series: inMatch('series'),
  pace: inMatch('pace', 'pace fast, start', 'as the opener, set the pace, or start with those who are ready'),
  start: inMatch('start'),
  autopilot: inMatch('autopilot', 'autopilot', 'let a bot play for you'),
  leave: inMatch('leave', 'leave', 'leave the table; in a match, that is a death'),
  connect: inMatch(
    'connect',
    'connect ADDRESS, doctor',
    'reach a friend by address, or see why nobody shows',
  ),
  'invite-guests': { menu: ['network', 'Invite Guests…', 'CmdOrCtrl+Shift+G'] },
  diagnostics: {
    menu: ['network', 'Diagnostics', 'CmdOrCtrl+Shift+D'],
    typed: [form(MATCH, 'diagnostics doctor')],
  },

  // Replays
  'previous-turn': { modes: ['replay'], fixedKey: 'ArrowLeft', repeats: true },
  'next-turn': { modes: ['replay'], fixedKey: 'ArrowRight', repeats: true },

  // The window
  archive: {
    menu: ['screens', 'Archive', 'CmdOrCtrl+Shift+A'],
    typed: [form(CASES, 'cases archive', 'cases', 'the archive, newest first')],
  },
  statistics: {
    menu: ['screens', 'Statistics', 'CmdOrCtrl+Shift+S'],
    typed: [form(CASES, 'stats statistics', 'stats', 'your statistics')],
  },
  settings: { menu: ['screens', 'Settings…', 'CmdOrCtrl+,'] },
  title: { menu: ['screens', 'Title Screen', 'CmdOrCtrl+T'] },
  back: { fixedKey: 'Escape' },
  'toggle-map': {
    modes: [...PLAY, 'replay'],
    does: 'Unfold the map, or fold it',
    key: 'Backslash',
    menu: ['view', 'Flat Map or 3D', 'CmdOrCtrl+F'],
  },
  recentre: {
    does: 'Turn the view back to you',
    fixedKey: 'Home',
    menu: ['view', 'Back to the Detective', 'CmdOrCtrl+Home'],
  },
  'toggle-mute': { menu: ['view', 'Mute or Unmute', 'CmdOrCtrl+Shift+M'] },
  instructions: {
    does: 'Instructions',
    key: 'Slash',
    fixedKey: 'F4',
    menu: ['help', 'Instructions', 'F4'],
    typed: [form(PLAY, 'instructions i rules', 'instructions', 'the rules in full')],
  },
  help: { modes: PLAY, typed: [form(PLAY, 'help h ?')] },
  about: { menu: ['help', 'About Wumpus Noir'] },
  quit: {
    typed: [
      form(CASES, 'quit q exit', 'quit', 'leave; the case keeps'),
      form(MATCH, 'quit q exit', 'quit', 'leave'),
    ],
  },
} satisfies Record<string, CommandRow>

export type CommandName = keyof typeof TABLE
export const COMMANDS: Readonly<Record<CommandName, CommandRow>> = TABLE
export const COMMAND_NAMES = Object.keys(TABLE) as CommandName[]

export const isAllowed = (name: CommandName, mode: Mode | null): boolean =>
  COMMANDS[name].modes?.some((allowed) => allowed === mode) ?? true

const formsOf = (name: CommandName, mode: Mode) =>
  COMMANDS[name].typed?.filter(({ modes }) => modes.includes(mode)) ?? []

/** The words that give a command, the usual one first. */
export const wordsFor = (name: CommandName, mode: Mode): string[] => [
  ...new Set(formsOf(name, mode).flatMap(({ words }) => words)),
]

/** The command that a line's first word gives. */
export const commandForWord = (word: string, mode: Mode): CommandName | undefined =>
  COMMAND_NAMES.find((name) => wordsFor(name, mode).includes(word))

export const typedHelp = (mode: Mode): CommandHelp[] =>
  COMMAND_NAMES.flatMap((name) => formsOf(name, mode).flatMap(({ help }) => help ?? []))
