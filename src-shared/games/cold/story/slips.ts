import { HAZARD_NAMES } from '../../../words/facts'
import { isOver } from '../engine'
import type { Kind } from '../terms'
import type { ColdView } from '../view'

export const holdingOf = (kind: Kind): string => (kind === 'empty' ? 'nothing' : HAZARD_NAMES[kind])

export const hasSlipped = (view: ColdView): boolean => view.outcome !== null && !isOver(view)

/** What the slip that he has just made has shown. */
export function slipText({ slipped, shot }: ColdView): string {
  const { room, kind, from } = slipped.at(-1)!
  return `${shot ? 'A miss' : 'A close call'}: ${room} holds ${holdingOf(kind)}. You can carry on from ${from}, with your marks and your round.`
}
