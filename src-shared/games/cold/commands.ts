import { rowsOf, type CommandRow, type CommandTable, type NamesIn } from '../../words/commands'
import { CASE_COMMANDS, MOVE_COMMANDS } from '../../words/common-commands'

const CROSS_OFF = 'Cross that off'

/** These act on the room that is pointed at. */
export const PENCIL_COMMANDS = {
  'call-empty': { does: 'Call a room safe', key: 'KeyE', withShift: CROSS_OFF },
  'call-pit': { does: 'Call it a floor', key: 'KeyF', withShift: CROSS_OFF },
  'call-bats': { does: 'Call it a van', key: 'KeyV', withShift: CROSS_OFF },
  'call-wumpus': { does: 'Call it the Wumpus', key: 'KeyW', withShift: CROSS_OFF },
  'call-cop': { does: 'Call its cop bought', key: 'KeyB', withShift: 'Call him honest' },
  'rub-out': { does: 'Rub its marks out', key: 'KeyX' },
  pin: { does: 'Pin its clues', key: 'KeyP' },
} satisfies Record<string, CommandRow>

const OWN = {
  'walk-on': {
    does: 'Walk on through every safe room',
    key: 'Comma',
    words: ['on', 'o'],
    help: { on: 'enter every room that is safe by your marks' },
  },
  ...PENCIL_COMMANDS,
  undo: {
    does: 'Undo a mark',
    key: 'BracketLeft',
    withControl: 'z',
    repeats: true,
    words: ['undo', 'u'],
    help: { 'undo, redo': 'take back a mark, or put it back' },
  },
  redo: { does: 'Redo a mark', key: 'BracketRight', withControl: 'yZ', repeats: true, words: ['redo'] },
  suppose: {
    does: 'Take up the trial pencil',
    key: 'KeyS',
    words: ['suppose', 'try'],
    takesWords: true,
    help: { 'suppose 5 floor': 'begin trial marks, which the clues react to' },
  },
  keep: {
    does: 'Keep the trial marks',
    key: 'KeyK',
    words: ['keep'],
    help: { 'keep, discard': 'keep all the trial marks, or throw them away' },
  },
  discard: { does: 'Throw the trial marks away', key: 'KeyD', words: ['discard'] },
  refute: {
    does: 'Throw them away, and mark the opposite of the first',
    key: 'KeyR',
    words: ['refute'],
    help: { refute: 'throw them away, and mark the opposite of the first' },
  },
  'carry-on': {
    does: 'Carry on after a slip',
    key: 'KeyC',
    words: ['carry', 'carry-on', 'continue'],
    takesWords: true,
    help: { 'carry on': 'go on after a slip; hint there shows the proof that you missed' },
  },
  'give-up': {
    does: 'Give up, and see the truth',
    words: ['give', 'give-up'],
    takesWords: true,
    help: { 'give up': 'end the case, and see where everything was' },
  },
  clues: {
    does: 'List the clues',
    words: ['clues', 'c'],
    takesWords: true,
    help: { 'clues, clues 5': 'every clue so far, or those that speak of 5' },
  },
} satisfies Record<string, CommandRow>

export const COLD_ENTRANCES = {
  'cold-case': {
    does: 'Deal a cold case',
    words: ['cold'],
    takesWords: true,
    help: { 'cold 3, cold daily': 'a cold case of grade 1 to 4, or today’s' },
  },
  'daily-cold-case': {
    does: 'Open today’s case',
    anywhere: true,
    menu: ['deal', 'Today’s Case', 'CmdOrCtrl+G'],
  },
  campaign: {
    does: 'Open the Yobtown Files',
    anywhere: true,
    menu: ['deal', 'The Yobtown Files', 'CmdOrCtrl+Shift+Y'],
    words: ['campaign', 'files'],
    takesWords: true,
    help: { 'campaign, campaign 3': 'the Yobtown Files, or the third of them' },
  },
} satisfies Record<string, CommandRow>

/** There is one round, so Shift only aims it. */
const MOVES: CommandTable = Object.fromEntries(
  rowsOf(MOVE_COMMANDS).map(([name, row]) => [
    name,
    row.withShift ? { ...row, withShift: 'Aim at it' } : row,
  ]),
)

export const COLD_COMMANDS: CommandTable = {
  ...MOVES,
  shoot: {
    ...MOVE_COMMANDS.shoot,
    help: { 's 5 4 3': 'fire past 5 and 4 into 3; s 3 finds a path by your marks' },
  },
  look: { ...MOVE_COMMANDS.look, words: ['look', 'l'], help: { look: 'the facts, and what is still open' } },
  mark: {
    ...MOVE_COMMANDS.mark,
    help: {
      '5 7 floor': 'call rooms safe, floor, van, wumpus or danger; 5 f 7 s will do',
      '5 no van': 'cross a kind off; 5 floor or van leaves just those; 5 rub rubs out',
      'rest no van': 'the same for every other room that is undecided',
      '5 bought': 'call the cop in 5 bought, or honest',
    },
  },
  ...OWN,
  ...CASE_COMMANDS,
  retry: {
    ...CASE_COMMANDS.retry,
    help: { retry: 'after giving up, go back to where you stopped (assisted)' },
  },
  debrief: { ...CASE_COMMANDS.debrief, help: { debrief: 'after the end, each breakthrough and its clues' } },
}

declare module '../../words/commands' {
  interface CommandNames extends NamesIn<typeof OWN & typeof COLD_ENTRANCES> {}
}
