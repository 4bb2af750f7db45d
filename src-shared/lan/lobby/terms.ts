import { TURF } from '../../games/turf/numbers'
import type { Game, Pace } from '../terms'
import type { PeerState } from '../wire/messages'

/** What a table plays. Its game never changes, so one who could sit down can play. */
export interface Terms {
  readonly game: Game
  readonly pace: Pace
  /** The length of a turf war. */
  readonly seconds: number | null
  readonly firstTo: number | null
}

export const termsFor = ({
  game = 'classic',
  pace = 'normal',
  seconds,
  firstTo = null,
}: Partial<Terms>): Terms =>
  game === 'turf'
    ? { game, pace: 'normal', seconds: seconds ?? TURF.seconds.usual, firstTo }
    : { game, pace, seconds: null, firstTo }

/** As a table's host announces them. */
export const termsIn = ({ hosting, extras }: PeerState): Terms =>
  termsFor({
    game: extras.turfTable ? 'turf' : 'classic',
    pace: hosting!.pace,
    seconds: extras.turfTable?.seconds,
    firstTo: extras.firstTo,
  })

export const extrasFor = ({ seconds, firstTo }: Terms): PeerState['extras'] => ({
  ...(seconds && { turfTable: { seconds } }),
  ...(firstTo && { firstTo }),
})
