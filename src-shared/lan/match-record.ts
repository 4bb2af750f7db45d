import type { Outcome, Seat } from './terms'

export const MATCH_FORMAT = 'wumpus-noir-match'

/** A whole match, as one peer heard it. Its game adds what happened. */
export interface MatchRecord {
  format: typeof MATCH_FORMAT
  version: 2
  id: string
  /** The game's `jsonName`. */
  game: string
  ended: string
  seats: Pick<Seat, 'label' | 'species' | 'bot'>[]
  /** The seat of whoever recorded it. Null for a watcher. */
  own: number | null
  /** In milliseconds. */
  length: number
  /** The seats that won: none for a draw, and null if it was left unfinished. */
  winners: number[] | null
  walkover: boolean
  /** For `own`: the very one that the log has. */
  outcome: Outcome | null
}

/** One seat's part in a match, as a line of the log. A later one with the same id and seat corrects it. */
export interface MatchSummary {
  id: string
  seat?: number
  /** The game's `jsonName`. */
  game: string
  ended: number
  /** As in "as a mob boss". */
  role: string
  result: Outcome
  cause?: string | null
  kills?: number
  /** Other people and bots at the table. */
  people: number
  bots: number
  seconds: number
}
