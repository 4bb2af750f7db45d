import type { CommandRow, CommandTable, NamesIn } from '../../words/commands'
import { CHASE_COMMANDS, TABLE_COMMANDS } from '../../words/common-commands'

const OWN = {
  collect: {
    does: 'Collect',
    words: ['collect', 'c'],
    help: { collect: 'as a mob boss in a turf war, collect at a shop' },
  },
  point: {
    does: 'Show your side that room',
    words: ['point', 'p'],
    help: { 'point 5, say help': 'in a turf war, show your side a room, or send it a remark' },
  },
  say: { does: 'Tell your side', words: ['say'] },
  'turf-length': {
    does: 'Set the length',
    words: ['length'],
    help: { 'length 120, series 3': 'as the opener, set a turf war’s seconds, or play first to 3' },
  },
  series: { does: 'Play a series', words: ['series'] },
} satisfies Record<string, CommandRow>

export const TURF_COMMANDS: CommandTable = { ...CHASE_COMMANDS, ...OWN, ...TABLE_COMMANDS }

declare module '../../words/commands' {
  interface CommandNames extends NamesIn<typeof OWN> {}
}
