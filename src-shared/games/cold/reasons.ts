import type { Room } from '../../cave/cave'
import type { Fact, Kind } from './terms'

/** How a clue stands: its rooms that are known to hold its kind, and those that are still open to it. */
export interface Tally {
  clue: number
  /** The true count. A lie about the Wumpus gives it too, since there is one of him. */
  count: number
  found: Room[]
  open: Room[]
  /** Set for a cop's statement, once it is known or supposed whether he is bought. */
  cop: 'honest' | 'bought' | null
}

/** What one clue says of the rooms that it shares with another. */
export interface Part {
  tally: Tally
  shared: Room[]
  /** The least or the most of them that hold its own kind, whichever the argument needs. */
  own: { bound: 'least' | 'most'; count: number }
  /** What that makes for the other clue's kind. */
  count: number
}

export type OneClueMove =
  /** The count is reached, so the open rooms do not hold its kind. */
  | 'full'
  /** The count takes every open room. */
  | 'needed'
  /** The Wumpus is among its rooms, and so in no other. */
  | 'elsewhere'
  /** Its one open room has to spoil a bought cop's count. */
  | 'denied'
  /** These show up a cop, clear him, or clash. */
  | 'tooMany'
  | 'tooFew'
  | 'exact'

/** One move in an argument. It ends in a clash if it has no facts. */
export type Reason = {
  facts: Fact[]
  /** Rooms that the facts leave with one kind only. */
  leaves: { room: Room; kind: Kind }[]
} & (
  | { type: OneClueMove; tally: Tally }
  | { type: 'oneBought'; bought: Room[]; honest: Room[] }
  /** Other clues bound the count in separate parts of this one, and that settles the `rest`, or cannot be squared with it. */
  | { type: 'overlap'; tally: Tally; bound: 'least' | 'most'; parts: Part[]; rest: Room[] }
  /** Two clues of different kinds need all the rooms that they share, so those hold no third kind. */
  | { type: 'crowded'; parts: Part[] }
  | { type: 'suppose'; supposed: Fact; reasons: Reason[] }
)
