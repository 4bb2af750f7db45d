import { WUMPUS } from '../cells'
import type { Technique } from '../techniques'
import { HONEST, ONE_BOUGHT, type Constraint, type Knowledge } from './knowledge'

/** A deduction is named after the least ordinary of its clues. */
export function techniqueOf({ cells }: Knowledge, group: readonly Constraint[]): Technique {
  if (group.some((clue) => clue === ONE_BOUGHT || (clue.cop && cells[clue.cop] !== HONEST)))
    return 'cross-examination'
  if (group.some(({ kind }) => kind === WUMPUS)) return 'net'
  if (group.length === 1) return 'counting'
  if (group.length > 2) return 'chain'
  return group[0]!.kind === group[1]!.kind ? 'overlap' : 'crowding'
}
