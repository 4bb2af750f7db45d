import type { CaseRequest } from '@shared/solo/request'
import type { CaseView } from '@shared/solo/view'

/** Asks for another deal under the same rules, in the same kind of cave. */
export function sameTerms({ rules, caveKind, cave, fair }: CaseView): CaseRequest {
  if (caveKind === 'custom') return { rules, fair, exits: cave }
  return { rules, fair, cave: caveKind, rooms: caveKind === 'random' ? cave.length : undefined }
}
