import type { CommandTable } from '../../words/commands'
import { CHASE_COMMANDS, TABLE_COMMANDS, VIEW_COMMANDS } from '../../words/common-commands'

export const WUMPI_COMMANDS: CommandTable = { ...CHASE_COMMANDS, ...VIEW_COMMANDS, ...TABLE_COMMANDS }
