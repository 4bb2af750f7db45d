import { accept, refuse, type Result } from '../../../base/result'
import type { Cases, Hand } from '../../../solo/case-kind'
import { jobsOf } from '../../../solo/jobs'
import { NO_CASE } from '../../../words/refusals'
import type { ColdHint } from '../advice'
import type { HintWords } from '../story/hints'
import { ColdAttempt } from './attempt'
import type * as Jobs from './jobs'

export type WordedColdHint = ColdHint & { words: HintWords }
export type ColdHand = Hand<ColdAttempt, WordedColdHint>

export const run = jobsOf<typeof Jobs>('cold')

export function coldHand({ hand }: Cases): Result<ColdHand> {
  if (hand?.attempt instanceof ColdAttempt) return accept(hand as ColdHand)
  return hand ? refuse('not-cold', 'That is for cold cases.') : NO_CASE
}

/** Whether the face shows crossed off what a count of zero rules out, which hints then take as marked. */
export const crossesOff = ({ cases }: ColdHand): boolean => cases.switches.get('cross-off') ?? true
