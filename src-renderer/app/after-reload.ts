import { reviewBeforeReload, trailBeforeReload } from '../shell/browser-back'
import { tryCommand, type Command } from '../shell/commands'
import { useNavigation } from '../shell/navigation'
import { useArchive } from '../solo/archive'
import { useCase } from '../solo/store'

/** The last screen on the trail that needs nothing but the command of its name. */
function returnByName(): void {
  const navigation = useNavigation()
  for (const name of trailBeforeReload().toReversed()) {
    navigation.go('title')
    if (name === 'case' && useCase().held) return navigation.go('case')
    if (name !== 'debrief' && tryCommand(name as Command)) return
  }
}

/** Shows the screen that a reload left. */
export async function returnAfterReload(): Promise<void> {
  const review = reviewBeforeReload()
  returnByName()
  if (review?.startAt === null) await useArchive().showDebrief(review.attempt)
  else if (review) await useArchive().review(review.attempt, review.startAt)
}
