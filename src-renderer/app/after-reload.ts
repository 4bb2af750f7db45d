import { trailBeforeReload } from '../shell/browser-back'
import { commandsInForce, runCommand, type Command } from '../shell/commands'
import { useNavigation } from '../shell/navigation'
import { useCase } from '../solo/store'

/** Shows the screen that a reload left. A replay or a debrief gives way to the one before it. */
export function returnAfterReload(): void {
  const isCommand = (name: string) => name !== 'debrief' && name in commandsInForce.value
  const screen = trailBeforeReload().findLast((name) => (name === 'case' ? useCase().held : isCommand(name)))
  if (!screen) return
  useNavigation().go('title')
  if (screen === 'case') useNavigation().go('case')
  else runCommand(screen as Command)
}
