import { onScopeDispose, shallowReactive } from 'vue'
import type { IconName } from '../ui/icons'
import { runCommand, type Command } from './commands'

export interface MenuItem {
  name: string
  icon: IconName
  enter(): unknown
  /** For a switch. */
  on?: boolean
}

export const commandItem = (name: string, icon: IconName, command: Command): MenuItem => ({
  name,
  icon,
  enter: () => runCommand(command),
})

const lists = shallowReactive(new Set<() => readonly MenuItem[]>())

/** The tools of the screen on show. */
export const menuItems = (): MenuItem[] => [...lists].flatMap((list) => list())

/** Puts a screen's rarer tools at the top of a phone's menu, for as long as the screen is shown. */
export function useMenuItems(list: () => readonly MenuItem[]): void {
  lists.add(list)
  onScopeDispose(() => lists.delete(list))
}
