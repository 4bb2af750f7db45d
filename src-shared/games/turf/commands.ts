import type { CommandRow, CommandTable, NamesIn } from '../../words/commands'
import { CHASE_COMMANDS, TABLE_COMMANDS } from '../../words/common-commands'

const OWN = {
  collect: {
    does: 'Collect',
    words: ['collect', 'c'],
    help: { collect: 'as a mob boss, collect at a shop' },
  },
  point: {
    does: 'Show your side that room',
    words: ['point', 'p'],
    help: { 'point 5, say help': 'show your side a room, or send it a remark' },
  },
  say: { does: 'Tell your side', words: ['say'] },
  'turf-length': {
    does: 'Set the length',
    words: ['length'],
    help: { 'length 120': 'as the opener, set the seconds' },
  },
} satisfies Record<string, CommandRow>

// Nobody has time for marks.
const { mark: _, ...MOVES } = CHASE_COMMANDS

export const TURF_COMMANDS: CommandTable = {
  ...MOVES,
  shoot: { ...MOVES.shoot, help: { 's 5 4': 'shoot through 5, then 4' } },
  // There is no energy to gain: here it collects.
  rest: { ...MOVES.rest, help: undefined },
  ...OWN,
  ...TABLE_COMMANDS,
}

declare module '../../words/commands' {
  interface CommandNames extends NamesIn<typeof OWN> {}
}
