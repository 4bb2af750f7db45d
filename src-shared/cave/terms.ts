import type { Room } from './cave'

export const LONGEST_SHOT = 5

/** Warnings are always given in this order: the order of the exits would give the direction away. */
export const HAZARDS = ['wumpus', 'pit', 'bats'] as const
export type Hazard = (typeof HAZARDS)[number]

export type Action = { do: 'move'; room: Room } | { do: 'shoot'; path: readonly Room[] }
