import type { Room } from '../../cave/cave'

/** A place at the table, from 0. */
export type Seat = number

/** The lit rooms that a tip leaves. */
export type Tip = readonly Room[]

export type Side = 'squad' | 'bought'

/** What everybody knows of a night once its tips are in. */
export interface Board {
  rooms: readonly Room[]
  /** By seat. */
  tips: readonly Tip[]
}

/** What everybody knows of a night once it is over. */
export interface PastNight extends Board {
  votes: readonly (Room | null)[]
  /** Null if nobody voted. */
  raided: Room | null
  wumpus: Room
}
