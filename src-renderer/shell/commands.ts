import type { CommandName, CommandTable } from '@shared/words/commands'
import { COMMON_COMMANDS, WINDOW_COMMANDS } from '@shared/words/common-commands'
import { tryOnScopeDispose } from '@vueuse/core'
import { computed, shallowRef } from 'vue'
import { useNavigation } from './navigation'
import { useNotices } from '../bridge/notices'

export type Command = CommandName

/** It returns false when it has nothing to do, which leaves its key to the next command that has it. */
type Handler = (given: { shift: boolean }) => unknown

const handlers = new Map<Command, Handler[]>()
const claims = shallowRef<readonly { table: CommandTable }[]>([])

const added = shallowRef<CommandTable>({})

/** For a game's commands that work on every screen. */
export const addCommands = (table: CommandTable): void => void (added.value = { ...added.value, ...table })

/** The commands of the screen that is shown, and after them the window's. */
export const commandsInForce = computed((): CommandTable => ({
  ...added.value,
  ...claims.value.at(-1)?.table,
  ...WINDOW_COMMANDS,
}))

/** Puts a table in force, for as long as the calling screen is shown. The latest wins. */
export function useCommands(table: CommandTable): void {
  const claim = { table }
  claims.value = [...claims.value, claim]
  tryOnScopeDispose(() => (claims.value = claims.value.filter((other) => other !== claim)))
}

/** The table that says what a command does here. */
export const tableOf = (command: Command): CommandTable =>
  command in commandsInForce.value ? commandsInForce.value : COMMON_COMMANDS

/** The latest handler wins. One that a component sets lasts as long as the component. */
export function onCommand(command: Command, handler: Handler): void {
  handlers.set(command, [...(handlers.get(command) ?? []), handler])
  tryOnScopeDispose(() =>
    handlers.set(
      command,
      handlers.get(command)!.filter((other) => other !== handler),
    ),
  )
}

/** Whether it did anything. A screen's commands wait while a dialog covers it. */
export function tryCommand(command: Command, shift = false): boolean {
  const handler = handlers.get(command)?.at(-1)
  const allowed =
    tableOf(command)[command]?.anywhere || (command in commandsInForce.value && !useNavigation().dialog)
  return !!handler && allowed && handler({ shift }) !== false
}

export function runCommand(command: Command): void {
  if (!tryCommand(command)) useNotices().tell('That does nothing on this screen.')
}
