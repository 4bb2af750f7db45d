import type { CommandRow, CommandTable, NamesIn } from '../../words/commands'
import { TABLE_COMMANDS } from '../../words/common-commands'

const OWN = {
  tell: {
    does: 'Tell that tip',
    words: ['tell', 'tip'],
    help: { 'tell 1': 'tell the first of your three tips; 1 alone will do' },
  },
  vote: {
    does: 'Vote for that room',
    words: ['vote', 'v', 'raid'],
    help: { 'vote 7': 'vote to raid warehouse 7; 7 alone will do' },
  },
  accuse: {
    does: 'Name that player',
    words: ['accuse', 'name'],
    takesWords: true,
    help: { 'accuse Ann': 'name who was bought, by name or by number' },
  },
  role: {
    does: 'Hold to see your role',
    key: 'KeyR',
    words: ['role'],
    help: { role: 'your role, for your eyes only' },
  },
  look: { does: 'Repeat the facts', words: ['look', 'l'], help: { look: 'the facts again' } },
} satisfies Record<string, CommandRow>

export const INSIDE_MAN_COMMANDS: CommandTable = { ...OWN, ...TABLE_COMMANDS }

declare module '../../words/commands' {
  interface CommandNames extends NamesIn<Omit<typeof OWN, 'look'>> {}
}
