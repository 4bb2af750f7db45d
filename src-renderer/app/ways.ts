import { runCommand, type Command } from '../shell/commands'
import type { MenuItem } from '../shell/menu'
import type { IconName } from '../ui/icons'

export const wayBy = (name: string, icon: IconName, command: Command): MenuItem => ({
  name,
  icon,
  enter: () => runCommand(command),
})
