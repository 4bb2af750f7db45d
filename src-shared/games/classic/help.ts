import { accept, DONE, refuse, withoutValue, type Result } from '../../base/result'
import type { Room } from '../../cave/cave'
import { LONGEST_SHOT } from '../../cave/terms'
import type { Cases, Hand } from '../../solo/case-kind'
import { jobsOf } from '../../solo/jobs'
import { NO_CASE, refusePath } from '../../words/refusals'
import { ClassicAttempt } from './attempt'
import type { Hint } from './detective/findings'
import type * as Jobs from './jobs'

export type ClassicHand = Hand<ClassicAttempt, Hint>

export const run = jobsOf<typeof Jobs>('classic')

export function classicHand({ hand }: Cases): Result<ClassicHand> {
  if (hand?.attempt instanceof ClassicAttempt) return accept(hand as ClassicHand)
  return hand ? refuse('not-classic', 'That is for classic cases.') : NO_CASE
}

export const oddsIn = (hand: ClassicHand) =>
  hand.helping('odds', () => run(hand.cases.jobs, 'notebookFor', hand.attempt.work.view()))

export async function chancesOfShot(hand: ClassicHand, path: readonly Room[]) {
  const view = hand.attempt.work.view()
  return (
    refusePath(view.cave, path, LONGEST_SHOT) ??
    hand.helping('odds', () => run(hand.cases.jobs, 'shotChances', view, path))
  )
}

/** Opens it, or brings it up to date. Odds that come too late are dropped. */
export async function openNotebook(hand: ClassicHand): Promise<Result<null>> {
  const { attempt } = hand
  const coming = oddsIn(hand)
  attempt.notebook = { shown: attempt.notebook?.shown ?? null, coming }
  let odds: Awaited<typeof coming> | undefined
  try {
    odds = await coming
    return attempt.notebook?.coming === coming ? withoutValue(odds) : DONE
  } finally {
    if (attempt.notebook?.coming === coming)
      attempt.notebook = odds?.ok ? { shown: odds.value, coming } : null
    hand.changed()
  }
}
