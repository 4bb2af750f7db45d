import type { Deal } from './deal'
import { FAST, NIGHTS, TIMES } from './numbers'
import { leadOf, raidedRoom, verdictOf, type Verdict } from './rules'
import type { Board, PastNight, Seat, Tip } from './terms'
import type { Pace } from '../../lan/terms'

/** The steps in which players choose. */
export type Round = 'tips' | 'vote' | 'accuse'

/** A match so far: its deal, and what was chosen in each round that is settled. */
export class Course {
  readonly past: PastNight[] = []
  /** By night and seat: which of its three each seat told. */
  readonly told: number[][] = []
  /** Tonight's, from when the tips are in until the raid. */
  board: Board | null = null
  ending: (Verdict & { accusations: (Seat | null)[] }) | null = null

  constructor(
    readonly deal: Deal,
    readonly seats: number,
  ) {}

  /** From 0. It stays at the last one for the accusation. */
  get night(): number {
    return Math.min(this.past.length, NIGHTS - 1)
  }

  get round(): Round {
    return this.past.length === NIGHTS ? 'accuse' : this.board ? 'vote' : 'tips'
  }

  leadOn(night: number): Seat {
    return leadOf(this.deal.firstLead, night, this.seats)
  }

  /** The other of the bought, for one of two. */
  partnerOf(seat: Seat): Seat | null {
    const { bought } = this.deal
    return bought.includes(seat) ? (bought.find((other) => other !== seat) ?? null) : null
  }

  /** The first is what the informant said. An honest seat has it three times. */
  tipsOnOffer(night: number, seat: Seat): Tip[] {
    const { tips, forgeries } = this.deal.nights[night]!
    return [tips[seat]!, ...[0, 1].map((place) => forgeries[seat]![place]?.tip ?? tips[seat]!)]
  }

  /** `choices` come from other peers, so one that means nothing counts as none. */
  settle(choices: readonly (number | null)[]): void {
    const { night, board } = this
    const { rooms, wumpus } = this.deal.nights[night]!
    const below = (limit: number) =>
      Array.from({ length: this.seats }, (_, seat) =>
        (choices[seat] ?? limit) < limit ? choices[seat]! : null,
      )
    if (this.round === 'accuse') {
      const accusations = below(this.seats).map((named, seat) => (named === seat ? null : named))
      this.ending = { accusations, ...verdictOf(this.past, accusations, this.deal.bought) }
    } else if (board) {
      const votes = below(rooms.length).map((place) => (place === null ? null : rooms[place]!))
      this.past.push({ ...board, votes, wumpus, raided: raidedRoom(votes, this.leadOn(night)) })
      this.board = null
    } else {
      const told = below(3).map((choice) => choice ?? 0)
      this.told.push(told)
      this.board = { rooms, tips: told.map((choice, seat) => this.tipsOnOffer(night, seat)[choice]!) }
    }
  }

  /** The round in hand, in milliseconds from the end of the last: when it opens, when all of it has been shown, and when it ends. */
  times(pace: Pace): { opens: number; shown: number; ends: number; grace: number } {
    const { round } = this
    const paced = (time: number) => time / (pace === 'fast' ? FAST : 1)
    const opens = round !== 'vote' && this.past.length > 0 ? TIMES.reveal : 0
    const shown = opens + (round === 'vote' ? this.seats * TIMES.eachTip : 0)
    const ends = shown + TIMES[round] + (this.told.length === 0 ? TIMES.firstTips : 0)
    return { opens: paced(opens), shown: paced(shown), ends: paced(ends), grace: paced(TIMES.grace[round]) }
  }
}
