import type { Room } from '../../../cave/cave'
import { isUndecided, WUMPUS, type Cells } from '../cells'
import type { Test } from '../forms/tests'
import type { Family } from '../terms'

// After the rooms' cells, cell rooms + r is the cop who stands in r.
export const HONEST = 1
export const BOUGHT = 2
export const IN_DOUBT = 3

export const CLASH = -1
export const NOTHING = 0
export const NARROWED = 1
/** What a deduction did to the cells. */
export type Effect = typeof CLASH | typeof NOTHING | typeof NARROWED

/** A clue as the prover holds it. A habit or by-law is one for each room or block, all under its id. */
export interface Constraint {
  id: number
  kind: number
  count: number
  rooms: readonly Room[]
  /** The cell of the cop who said it, or 0. */
  cop: number
  /** Null for a plain count, which is worked out faster without one. */
  test: Test | null
  family: Family | 'by-law'
  /** For a habit that is argued from all his rooms at once: the habit in each, and that he is in one. */
  parts: readonly Constraint[] | null
}

export const countConstraint = (
  id: number,
  kind: number,
  count: number,
  rooms: readonly Room[],
): Constraint => ({
  id,
  kind,
  count,
  rooms,
  cop: 0,
  test: null,
  family: 'count',
  parts: null,
})

/** "Exactly one cop is bought". */
export const ONE_BOUGHT = countConstraint(0, 0, 1, [])

/** The kinds that matter to a clue in one of its rooms, by its place among them. */
export const kindsAt = ({ test, kind }: Constraint, at: number): number => (test ? test.kinds[at]! : kind)

export const undecidedIn = (cells: Cells, clue: Constraint): Room[] =>
  clue.rooms.filter((room, at) => isUndecided(cells[room]!, kindsAt(clue, at)))

/** There is one Wumpus, so a lie about him gives the true count. */
export const countOf = (cells: Cells, { kind, count, cop }: Constraint): number =>
  cop && kind === WUMPUS && cells[cop] === BOUGHT ? 1 - count : count

/** Whether all that the clue tells is that it is false. */
export const isDenied = (cells: Cells, { kind, cop }: Constraint): boolean =>
  cop !== 0 && kind !== WUMPUS && cells[cop] === BOUGHT

/** Whether nothing that its rooms might hold would make any difference to it. */
export function isSpent(cells: Cells, clue: Constraint): boolean {
  const { test, kind, rooms, cop } = clue
  if (!test) return !rooms.some((room) => isUndecided(cells[room]!, kind))
  if (cop && cells[cop] === IN_DOUBT) return false
  return isDenied(cells, clue) ? !test.canHold(cells) : !test.canFail(cells)
}

/** Whether it is a habit or by-law, applied to one room or block. */
export const isApplied = ({ family, parts }: Constraint): boolean =>
  parts === null && (family === 'habit' || family === 'by-law')

/** How many clues it counts as. That he is in one of his rooms is not counted. */
export const weightOf = ({ parts }: Constraint): number => (parts ? parts.length - 1 : 1)

export const sizeOf = (group: readonly Constraint[]): number =>
  group.reduce((size, clue) => size + weightOf(clue), 0)

export const partsOf = (group: readonly Constraint[]): Constraint[] => [
  ...new Set(group.flatMap((clue) => clue.parts ?? clue)),
]
