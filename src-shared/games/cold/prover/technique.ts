import type { Cells } from '../cells'
import type { Technique } from '../techniques'
import { HONEST, ONE_BOUGHT, type Constraint } from './constraint'

/** The least ordinary first. */
const BY_FAMILY: [Constraint['family'], Technique][] = [
  ['habit', 'habit'],
  ['by-law', 'by-law'],
  ['order', 'line-up'],
  ['comparison', 'scales'],
  ['parity', 'parity'],
  ['where', 'net'],
  ['bound', 'squeeze'],
]

/** A deduction is named after the least ordinary of its clues. */
export function techniqueOf(cells: Cells, group: readonly Constraint[]): Technique {
  if (group.some((clue) => clue === ONE_BOUGHT || (clue.cop && cells[clue.cop] !== HONEST)))
    return 'cross-examination'
  if (group.some(({ parts }) => parts)) return 'either-way'
  const named = BY_FAMILY.find(([family]) => group.some((clue) => clue.family === family))?.[1]
  if (group.length === 1) return named && named !== 'squeeze' ? named : 'counting'
  if (named) return named
  if (group.some(({ kind }) => kind !== group[0]!.kind)) return 'crowding'
  return group.length > 2 ? 'chain' : 'overlap'
}
