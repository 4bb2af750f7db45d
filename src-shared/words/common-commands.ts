import type { CommandRow, NamesIn } from './commands'

// The rows that more than one game has.

type Rows = Record<string, CommandRow>

const FIRE = 'Fire down it'

/** Walking and shooting in a district. */
export const MOVE_COMMANDS = {
  'exit-left': { does: 'Take the left exit', key: 'ArrowLeft', withShift: FIRE },
  'exit-down': { does: 'Take the middle exit', key: 'ArrowDown', withShift: FIRE },
  'exit-right': { does: 'Take the right exit', key: 'ArrowRight', withShift: FIRE },
  'exit-1': { does: 'Take the first exit', fixedKey: 'F1', withShift: FIRE },
  'exit-2': { does: 'Take the second exit', fixedKey: 'F2', withShift: FIRE },
  'exit-3': { does: 'Take the third exit', fixedKey: 'F3', withShift: FIRE },
  move: {
    does: 'Walk',
    words: ['m', 'move', 'go', 'walk'],
    help: { 'm 5': 'walk to warehouse 5; 5 alone will do' },
  },
  shoot: {
    does: 'Fire',
    words: ['s', 'shoot', 'fire'],
    help: { 's 5 4 3': 'shoot through 5, then 4, then 3' },
  },
  draw: { does: 'Draw or holster', key: 'Space', fixedKey: 'F5' },
  fire: { does: 'Fire along the path', fixedKey: 'Enter' },
  'take-back': { does: 'Take a leg back', fixedKey: 'Backspace' },
  holster: { does: 'Holster', fixedKey: 'Escape' },
  look: { does: 'Repeat the facts', words: ['look'], help: { look: 'the facts again' } },
  map: { does: 'List the alleys', words: ['map'], help: { map: 'list the alleys' } },
  mark: {
    does: 'Mark a room',
    words: ['mark'],
    takesWords: true,
    help: { 'mark 5 floor': 'mark 5 as safe, wumpus, floor or van; mark 5 rubs it out' },
  },
} satisfies Rows

/** Where the map is a solid that can be unfolded. */
export const VIEW_COMMANDS = {
  'toggle-map': {
    does: 'Unfold the map, or fold it',
    key: 'Backslash',
    menu: ['view', 'Flat Map or 3D', 'CmdOrCtrl+F'],
  },
  recentre: {
    does: 'Turn the view back to you',
    fixedKey: 'Home',
    menu: ['view', 'Back to the Detective', 'CmdOrCtrl+Home'],
  },
} satisfies Rows

const INSTRUCTIONS = {
  does: 'Instructions',
  anywhere: true,
  key: 'Slash',
  fixedKey: 'F4',
  menu: ['help', 'Instructions', 'F4'],
  words: ['instructions', 'i', 'rules'],
  help: { instructions: 'the rules in full' },
} satisfies CommandRow

/** On every screen with a typed line. */
const LINE_COMMANDS = {
  type: { does: 'Type a command', fixedKey: 'Enter' },
  /** Given by any digit. */
  'type-a-room': { does: 'Type a room' },
  instructions: INSTRUCTIONS,
  help: { does: 'List the commands', words: ['help', 'h', '?'] },
  quit: { does: 'Quit', words: ['quit', 'q', 'exit'], help: { quit: 'leave' } },
} satisfies Rows

/** What works on any screen of the window, and has words in a case. */
const CASEBOOK_COMMANDS = {
  share: {
    does: 'Share this case',
    anywhere: true,
    menu: ['files', 'Share This Case'],
    words: ['share', 'link'],
    help: { share: 'the case for a friend, and your result with nothing given away' },
  },
  debrief: {
    does: 'Show the debrief',
    anywhere: true,
    words: ['debrief'],
    help: { debrief: 'after the end, the risks that you took' },
  },
  'quick-case': {
    does: 'Deal another case',
    anywhere: true,
    menu: ['deal', 'Another Like This', 'CmdOrCtrl+Shift+N'],
    words: ['new', 'n', 'next'],
  },
  'replay-case': {
    does: 'Start this case over',
    anywhere: true,
    menu: ['deal', 'Replay This Case', 'CmdOrCtrl+R'],
    words: ['replay', 'same', 'again'],
    help: { 'same, new': 'this case afresh, or another' },
  },
  'daily-case': {
    does: 'Open today’s case',
    anywhere: true,
    words: ['daily', 'today'],
    help: { daily: 'today’s case' },
  },
  archive: {
    does: 'Open the archive',
    anywhere: true,
    menu: ['screens', 'Archive', 'CmdOrCtrl+Shift+A'],
    words: ['cases', 'archive'],
    help: { cases: 'the archive, newest first' },
  },
  statistics: {
    does: 'Show your statistics',
    anywhere: true,
    menu: ['screens', 'Statistics', 'CmdOrCtrl+Shift+S'],
    words: ['stats', 'statistics'],
    help: { stats: 'your statistics' },
  },
} satisfies Rows

/** In every kind of case. */
export const CASE_COMMANDS = {
  hint: {
    does: 'Hint',
    key: 'Period',
    fixedKey: 'F7',
    menu: ['detective', 'Hint', 'CmdOrCtrl+I'],
    words: ['hint'],
    help: { hint: 'where to look; again for why; again for what to do (assisted)' },
  },
  'follow-hint': { does: 'Do as the hint says', words: ['do'], help: { do: 'do as the hint says' } },
  'watch-detective': {
    does: 'Watch the detective',
    key: 'Quote',
    fixedKey: 'F8',
    menu: ['detective', 'Watch the Detective'],
    words: ['watch'],
    help: { 'watch, stop': 'let the built-in detective work the case (assisted), or stop him' },
  },
  'stop-watching': { does: 'Stop the detective', fixedKey: 'Escape', words: ['stop'] },
  peek: {
    does: 'Peek at the layout',
    menu: ['detective', 'Peek at the Layout'],
    words: ['d', 'peek', 'reveal'],
    help: { d: 'peek at where everything is (assisted)' },
  },
  code: { does: 'Show the case’s code', words: ['code'], help: { code: 'this case’s code' } },
  retry: {
    does: 'Take that turn again',
    words: ['retry'],
    help: { retry: 'after a loss, that turn again with your marks (assisted)' },
  },
  ...CASEBOOK_COMMANDS,
  ...VIEW_COMMANDS,
  ...LINE_COMMANDS,
  quit: { ...LINE_COMMANDS.quit, help: { quit: 'leave; the case keeps' } },
} satisfies Rows

/** A detective or a mob boss who moves about against the clock. */
export const CHASE_COMMANDS = {
  ...MOVE_COMMANDS,
  'exit-up': { does: 'Take the exit above', fixedKey: 'ArrowUp', withShift: FIRE },
  look: { ...MOVE_COMMANDS.look, words: ['look', 'l'] },
  rest: {
    does: 'Rest or collect, as a mob boss',
    key: 'Period',
    fixedKey: 'F6',
    words: ['rest', 'r', 'sleep'],
    help: { rest: 'as a mob boss, rest and gain energy' },
  },
} satisfies Rows

const NETWORK_COMMANDS = {
  tables: {
    does: 'List the tables',
    anywhere: true,
    menu: ['network', 'Play Together', 'CmdOrCtrl+L'],
    words: ['tables', 't'],
  },
  diagnostics: {
    does: 'Check the network',
    anywhere: true,
    menu: ['network', 'Diagnostics', 'CmdOrCtrl+Shift+D'],
    words: ['diagnostics', 'doctor'],
  },
} satisfies Rows

/** Between matches, and in every kind of match. */
export const TABLE_COMMANDS = {
  roster: {
    does: 'List the players',
    words: ['roster', 'who'],
    help: { 'who, tables': 'list the players on the network, or the tables' },
  },
  'practice-match': {
    does: 'Play against bots',
    anywhere: true,
    words: ['practice', 'practise', 'bots'],
    help: {
      'practice boss hard': 'play against bots at once; name a game after this, quick or open',
    },
  },
  'quick-match': {
    does: 'Take a free seat',
    words: ['quick'],
    help: { quick: 'take a free seat, or open a table' },
  },
  'open-table': {
    does: 'Open a table',
    words: ['open'],
    help: { 'open, sit 1, watch 1': 'open a table, sit at the first, or watch it' },
  },
  sit: { does: 'Sit at a table', words: ['sit', 'join'] },
  'watch-table': { does: 'Watch a table', words: ['watch'] },
  'change-side': {
    does: 'Change sides',
    words: ['be', 'species'],
    help: { 'be boss, be detective': 'change sides at the table' },
  },
  ready: {
    does: 'Get ready',
    words: ['ready', 'rematch', 'again'],
    help: { 'ready, unready': 'say whether you are ready for the match, or the rematch' },
  },
  unready: { does: 'Stop being ready', words: ['unready'] },
  bot: {
    does: 'Add a bot',
    words: ['bot'],
    help: { 'bot boss easy, unbot': 'as the opener, add a bot, or remove the last' },
  },
  unbot: { does: 'Remove a bot', words: ['unbot'] },
  series: {
    does: 'Play a series',
    words: ['series'],
    help: { 'series 3': 'as the opener, play first to 3' },
  },
  pace: {
    does: 'Set the pace',
    words: ['pace'],
    help: { 'pace fast, start': 'as the opener, set the pace, or start with those who are ready' },
  },
  start: { does: 'Start the match', words: ['start'] },
  autopilot: {
    does: 'Let a bot play for you',
    words: ['autopilot'],
    help: { autopilot: 'let a bot play for you' },
  },
  leave: {
    does: 'Leave the table',
    words: ['leave'],
    help: { leave: 'leave the table; in a match, that is a loss' },
  },
  connect: {
    does: 'Call that address',
    words: ['connect'],
    help: { 'connect ADDRESS, doctor': 'reach a friend by address, or see why nobody shows' },
  },
  ...NETWORK_COMMANDS,
  ...LINE_COMMANDS,
} satisfies Rows

export const REPLAY_COMMANDS = {
  'previous-turn': { does: 'Step back', fixedKey: 'ArrowLeft', repeats: true },
  'next-turn': { does: 'Step on', fixedKey: 'ArrowRight', repeats: true },
  ...VIEW_COMMANDS,
} satisfies Rows

const inMenu = (...menu: NonNullable<CommandRow['menu']>): CommandRow => ({
  does: menu[1],
  anywhere: true,
  menu,
})

/** On every screen, beneath the screen's own table. */
export const WINDOW_COMMANDS = {
  'new-case': inMenu('deal', 'New Case…', 'CmdOrCtrl+N'),
  calendar: inMenu('screens', 'Calendar…'),
  'review-case': { does: 'Step through the case', anywhere: true },
  'copy-code': inMenu('files', 'Copy Case Code', 'CmdOrCtrl+Shift+C'),
  'enter-code': inMenu('code', 'Open a Code…', 'CmdOrCtrl+K'),
  'open-case': inMenu('code', 'Open a File…', 'CmdOrCtrl+O'),
  'export-case': inMenu('files', 'Export This Case…', 'CmdOrCtrl+S'),
  'back-up': inMenu('files', 'Back Up…'),
  restore: inMenu('files', 'Restore a Backup…'),
  'invite-guests': inMenu('network', 'Invite Guests…', 'CmdOrCtrl+Shift+G'),
  settings: inMenu('screens', 'Settings…', 'CmdOrCtrl+,'),
  title: inMenu('screens', 'Title Screen', 'CmdOrCtrl+T'),
  back: { does: 'Back', anywhere: true, fixedKey: 'Escape' },
  'toggle-mute': inMenu('view', 'Mute or Unmute', 'CmdOrCtrl+Shift+M'),
  instructions: INSTRUCTIONS,
  about: inMenu('help', 'About Wumpus Noir'),
} satisfies Rows

export const COMMON_COMMANDS = {
  ...WINDOW_COMMANDS,
  ...CHASE_COMMANDS,
  ...CASE_COMMANDS,
  ...TABLE_COMMANDS,
  ...REPLAY_COMMANDS,
}

declare module './commands' {
  interface CommandNames extends NamesIn<typeof COMMON_COMMANDS> {}
}
