import type { CaseRequest } from '../../solo/request'
import type { CaseSpec } from './spec'

/** Asks for another deal under the same rules, in the same kind of cave. */
export function sameTerms({ rules, caveKind, cave, fair }: Omit<CaseSpec, 'seedHash'>): CaseRequest {
  if (caveKind === 'custom') return { rules, fair, exits: cave }
  return { rules, fair, cave: caveKind, rooms: caveKind === 'random' ? cave.length : undefined }
}
