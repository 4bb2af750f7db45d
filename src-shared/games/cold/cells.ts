import { KINDS, type Kind } from './terms'

// What a room may still hold, as a bit set.
export const WUMPUS = 1
export const PIT = 2
export const BATS = 4
export const EMPTY = 8
export const ANYTHING = 15

/** Cell r is room r. */
export type Cells = number[]

export const BIT_OF: Record<Kind, number> = { wumpus: WUMPUS, pit: PIT, bats: BATS, empty: EMPTY }
export const kindsIn = (cell: number): Kind[] => KINDS.filter((kind) => cell & BIT_OF[kind])
export const cellOf = (kinds: readonly Kind[]): number => kinds.reduce((cell, kind) => cell | BIT_OF[kind], 0)

/** Whether the cell may hold one of `kinds`, and is not settled. */
export const isUndecided = (cell: number, kinds: number): boolean =>
  (cell & kinds) !== 0 && (cell & (cell - 1)) !== 0
