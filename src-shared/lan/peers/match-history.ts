import type { Room } from '../../cave/cave'
import type { TurfEvent, TurfSetup } from '../../games/turf/terms'
import type { Hazards } from '../../games/wumpi/deal'
import type { BotLevel, DeathCause, Ledger, Pace, Species } from '../terms'
import type { ResultView } from '../lan-view'

/** All that one peer has heard of a match. It holds every position, so no face may be shown it before the end. */
export type MatchHistory = {
  id: string
  seats: { id: string; label: string; species: Species; bot: BotLevel | null }[]
  /** Null for a watcher. */
  own: number | null
  /** The match's clock, which stops at the end. */
  clock: number
  result: ResultView | null
} & (ClassicHistory | TurfHistory)

export interface ClassicHistory {
  game: 'classic'
  pace: Pace
  /** By seat, from its birth. Each `at` is when it was heard, in milliseconds since the start. */
  sightings: (readonly { at: number; room: Room; energy: number; moves: number; resting: boolean }[])[]
  /** Another player's shot is heard of only if it found somebody. `flight` is empty for a boss. */
  attacks: readonly { at: number; seat: number; room: Room; flight: readonly Room[] }[]
  /** By seat. A null cause is a victory. */
  endings: ({ at: number; room: Room; cause: DeathCause | null; killers: number[]; ledger: Ledger } | null)[]
  /** This peer's own. The others' are their secret. */
  hazards: Hazards | null
}

export interface TurfHistory {
  game: 'turf'
  setup: TurfSetup
  /** In the order of their times, ready for a `Board`. */
  events: TurfEvent[]
}
