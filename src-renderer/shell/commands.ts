import { COMMANDS, isAllowed, type CommandName, type Mode } from '@shared/words/commands'
import { tryOnScopeDispose } from '@vueuse/core'
import { shallowRef } from 'vue'
import { useNavigation } from './navigation'
import { useNotices } from './notices'

export type Command = CommandName

/** It returns false when it has nothing to do, which leaves its key to the next command that has it. */
type Handler = (given: { shift: boolean }) => unknown

const handlers = new Map<Command, Handler[]>()
const shown = shallowRef<{ mode: Mode } | null>(null)

/** Allows the commands of a mode, for as long as the calling screen is shown. */
export function useMode(mode: Mode): void {
  const claim = { mode }
  shown.value = claim
  tryOnScopeDispose(() => shown.value === claim && (shown.value = null))
}

export const isInMode = (mode: Mode): boolean => shown.value?.mode === mode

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

/** Whether it did anything. A mode's commands wait while a dialog covers the screen that they act on. */
export function tryCommand(command: Command, shift = false): boolean {
  const handler = handlers.get(command)?.at(-1)
  const covered = useNavigation().dialog !== null && COMMANDS[command].modes !== undefined
  if (!handler || covered || !isAllowed(command, shown.value?.mode ?? null)) return false
  return handler({ shift }) !== false
}

export function runCommand(command: Command): void {
  if (!tryCommand(command)) useNotices().tell('That does nothing on this screen.')
}
