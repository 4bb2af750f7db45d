import type { Birth } from '../deal'
import type { Ending, Start } from '../../../lan/wire/messages'
import type { Signed } from '../../../lan/wire/packet'
import type { Sightings } from './sightings'

/** One player in a match, as this peer knows it. Only the match changes it. */
export interface Seat extends Readonly<Start['seats'][number]> {
  readonly index: number
  readonly birth: Birth
  readonly sightings: Sightings
  readonly ending: Signed<Ending> | null
  readonly heardAt: number
  readonly countedOut: boolean
  /** When its states began, and last went on, to show that it does not hear the others. */
  readonly deaf: { since: number; lastAt: number } | null
}

export interface MatchResult {
  readonly winner: Seat | null
  /** Every seat has signed its ending. */
  readonly final: boolean
  /** It rests on a seat that has vanished, and is settled all the same. */
  readonly walkover: boolean
}

export const holdsEnding = (endings: number, seat: Seat): boolean => (endings & (1 << seat.index)) !== 0
