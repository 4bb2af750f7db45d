import type { Birth } from '../deal'
import type { Ending } from './wire'
import type { Signed } from '../../../lan/wire/packet'
import type { Sightings } from './sightings'
import type { Seat as ListedSeat } from '../../../lan/terms'

/** One player in a match, as this peer knows it. Only the match changes it. */
export interface Seat extends ListedSeat {
  readonly birth: Birth
  readonly sightings: Sightings
  readonly ending: Signed<Ending> | null
  readonly heardAt: number
  readonly countedOut: boolean
  /** When a state last showed it the winner over somebody who is plainly still there. */
  readonly deafAt: number | null
}

export interface Standing {
  readonly winner: Seat | null
  /** Every seat has signed its ending. */
  readonly final: boolean
  /** It rests on a seat that has vanished, and is settled all the same. */
  readonly walkover: boolean
}

export const holdsEnding = (endings: number, seat: Seat): boolean => (endings & (1 << seat.index)) !== 0
