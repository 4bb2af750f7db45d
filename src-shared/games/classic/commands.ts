import type { CommandRow, CommandTable, NamesIn } from '../../words/commands'
import { CASE_COMMANDS, MOVE_COMMANDS } from '../../words/common-commands'

const OWN = {
  notebook: {
    does: 'Notebook',
    key: 'Comma',
    fixedKey: 'F6',
    menu: ['detective', 'Notebook', 'CmdOrCtrl+B'],
    words: ['odds', 'o', 'notebook'],
    help: { odds: 'the notebook: the chances for each warehouse (assisted)' },
  },
} satisfies Record<string, CommandRow>

export const CLASSIC_ENTRANCES = {
  'classic-case': { does: 'Deal a classic case', words: ['classic'], help: { classic: 'a classic case' } },
  'daily-case': {
    does: CASE_COMMANDS['daily-case'].does,
    anywhere: true,
    menu: ['deal', 'Today’s Classic Case', 'CmdOrCtrl+D'],
  },
} satisfies Record<string, CommandRow>

export const CLASSIC_COMMANDS: CommandTable = { ...MOVE_COMMANDS, ...OWN, ...CASE_COMMANDS }

declare module '../../words/commands' {
  interface CommandNames extends NamesIn<typeof OWN & typeof CLASSIC_ENTRANCES> {}
}
