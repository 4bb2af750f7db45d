import type { Room } from '../../cave/cave'
import type { Fact, Kind } from './terms'

export type Bound = 'least' | 'most'

/** Some counted rooms: those that are known to hold the kind, and those that are still open to it. */
export interface Side {
  kind: Kind
  rooms: readonly Room[]
  found: Room[]
  open: Room[]
}

/** A clue, read as a count of one kind. */
export interface Tally extends Side {
  clue: number
  /** A lie about the Wumpus gives the true count too, since there is one of him. */
  count: number
  /** Whether the count is exact or a bound, or only as odd or even as the truth. Null if the clue gives none. */
  is: 'exact' | Bound | 'parity' | null
  /** Set for a cop's statement, once it is known or supposed whether he is bought. */
  cop: 'honest' | 'bought' | null
  /** The room that a habit or by-law is applied to. */
  at?: Room
  /** The other side of a comparison. */
  against?: Side
  /** Of an order: the rooms that hold its kind, in each way that is left. */
  ways?: Room[][]
}

/** What one clue says of the rooms that it shares with another. */
export interface Part {
  tally: Tally
  shared: Room[]
  /** The least or the most of them that hold its own kind, whichever the argument needs. */
  own: { bound: Bound; count: number }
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
  /** Its one open room has to spoil a bought cop's statement. */
  | 'denied'
  /** The rooms next door cannot suit a habit or by-law, so the room does not hold what it is about. */
  | 'unsuited'
  /** A room that is on both sides of a comparison would tip it by two. */
  | 'tips'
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
  | { type: 'overlap'; tally: Tally; bound: Bound; parts: Part[]; rest: Room[] }
  /** Two clues of different kinds need all the rooms that they share, so those hold no third kind. */
  | { type: 'crowded'; parts: Part[] }
  /** Other clues, if any, make separate parts of this one odd or even, and leave one room or none. */
  | { type: 'parity'; tally: Tally; inner: Tally[]; rest: Room[] }
  /** Of the ways in which an order can stand, other clues, if any, strike some out. */
  | { type: 'ways'; tally: Tally; struck: { tally: Tally; ways: Room[][] }[]; left: Room[][] }
  /** The same thing follows in each room that is left to the Wumpus. */
  | { type: 'cases'; cases: { lair: Room; reasons: Reason[] }[] }
  | { type: 'suppose'; supposed: Fact; reasons: Reason[] }
)
