import { trailBeforeReload } from '../shell/browser-back'
import { tryCommand, type Command } from '../shell/commands'
import { useNavigation } from '../shell/navigation'
import { useCase } from '../solo/store'

/** Shows the screen that a reload left, by the command of its name. A replay or a debrief gives way to the one before. */
export function returnAfterReload(): void {
  const navigation = useNavigation()
  for (const name of trailBeforeReload().toReversed()) {
    navigation.go('title')
    if (name === 'case' && useCase().held) return navigation.go('case')
    if (name !== 'debrief' && tryCommand(name as Command)) return
  }
}
