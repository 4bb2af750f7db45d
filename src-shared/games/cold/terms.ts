import type { Room } from '../../cave/cave'

/** What a room holds: `pit` is a rotten floor and `bats` a van, as in the classic rules. */
export const KINDS = ['wumpus', 'pit', 'bats', 'empty'] as const
export type Kind = (typeof KINDS)[number]

export const GRADES = [1, 2, 3, 4] as const
export type Grade = (typeof GRADES)[number]
export const GRADE_NAMES: Record<Grade, string> = {
  1: 'Patrolman',
  2: 'Sergeant',
  3: 'Inspector',
  4: 'Chief',
}

/** The most clues that one deduction of a sound case takes. */
export const DEEPEST = 4

/** `nearby` is every other room within two alleys, and `distance` is the Wumpus's. */
export const SUBJECTS = ['beat', 'block', 'nearby', 'distance'] as const
export type Subject = (typeof SUBJECTS)[number]
export const SHORTEST_BEAT = 3
export const LONGEST_BEAT = 6

/** `bats` is walking in on a van. `missed` is any round that does not strike him. */
export const COLD_OUTCOMES = ['won', 'pit', 'bats', 'wumped', 'missed', 'gave-up'] as const
export type ColdOutcome = (typeof COLD_OUTCOMES)[number]

/** So many of these rooms hold this kind. */
export interface Count {
  kind: Kind
  count: number
  /** A beat's and a block's are in walking order. */
  rooms: readonly Room[]
}

export interface Clue extends Count {
  /** From 1, in the order in which the detective came by them. */
  id: number
  source: 'total' | 'warning' | 'witness'
  /** The room where he got it. */
  at: Room | null
  /** A cop's statement. */
  doubtful: boolean
  /** What a witness spoke of. */
  about: Subject | null
}

/** Something settled about one room, or about the cop who stands in a room. */
export type Fact = { room: Room; kind: Kind; holds: boolean } | { cop: Room; bought: boolean }
