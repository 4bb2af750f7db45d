import { oppositeOf, type Pencil } from '../mark-history'
import type { MarkChange } from '../marks'
import { holdingOf } from './slips'

/** What a mark says, as "7 holds a van". */
export function claimOf(change: MarkChange): string {
  const { room } = change
  if (change.mark === 'cop') return `the cop in ${room} is ${change.verdict}`
  if (change.mark === 'clear' || !change.kind) return `${room} may hold anything`
  if (change.kind === 'empty') return `${room} is ${change.mark === 'call' ? '' : 'not '}safe`
  return `${room} ${change.mark === 'call' ? 'holds' : 'does not hold'} ${holdingOf(change.kind)}`
}

/** What follows if the trial is refuted. Null unless it began with a single mark. */
export function refutationOf(trial: Pencil['trial']): string | null {
  const opposite = trial?.premise && oppositeOf(trial.premise)
  return opposite ? claimOf(opposite) : null
}

/** For a face that has no second colour. */
export function trialLines(trial: Pencil['trial']): string[] {
  if (!trial) return []
  const refutation = refutationOf(trial)
  return [
    `Supposing${trial.premise ? ` that ${claimOf(trial.premise)}` : ''}. Type "keep" or "discard" for the trial marks${refutation ? `, or "refute" to conclude that ${refutation}` : ''}.`,
  ]
}
