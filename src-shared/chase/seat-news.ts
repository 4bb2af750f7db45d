import type { MatchSetup } from '../lan/kind/match-kind'
import type { LanNews } from '../lan/lan-view'
import { CLAIMS } from './story/facts'
import type { Doubt } from './terms'

type Table = Pick<MatchSetup, 'seats' | 'contact'> & { tell(news: LanNews): void }

/** Tells the player once of each doubt about a seat, and each time that a seat goes deaf. */
export function seatTeller({ seats, contact, tell }: Table, doubtsAbout: (seat: number) => readonly Doubt[]) {
  const told = seats.map(() => ({ doubts: 0, deaf: false }))
  return (now: number, undecided: boolean): void => {
    for (const { id: player, index } of seats) {
      const [was, doubts, deaf] = [told[index]!, doubtsAbout(index), contact.isDeaf(now, index)]
      while (was.doubts < doubts.length)
        tell({ type: 'doubted', player, claim: CLAIMS[doubts[was.doubts++]!] })
      if (deaf && !was.deaf && undecided) tell({ type: 'one-way', player })
      was.deaf = deaf
    }
  }
}
