import type { Room } from '../../../cave/cave'
import { widestLead } from '../deal'
import { TABLES } from '../numbers'
import { against, leaders, maskOf, wrongTellers } from '../rules'
import type { Board, PastNight, Seat } from '../terms'

/** No lie is taken to be surer than this to spoil a night, or to leave it be. */
const DOUBT = 0.1

/** How many bits each byte has set. */
const SIZES = Array.from({ length: 256 }, (_, mask) => mask.toString(2).replaceAll('0', '').length)
/** By their size, the ways that the bought may be seated, with a bit for each seat. */
const GANGS = [0, 1, 2].map((size) => [...SIZES.keys()].filter((mask) => SIZES[mask] === size))

const sumOf = (numbers: readonly number[]) => numbers.reduce((sum, each) => sum + each, 0)

function soleLeader(board: Board): Room | null {
  const ahead = leaders(board)
  return ahead.length === 1 ? ahead[0]! : null
}

/** Who may be bought, and so where he may be, by Bayes' rule from the tips and the raids alone. */
export class Suspicion {
  /** `weight` is how well each explains the nights so far, and `lies` how many it would have told. */
  private readonly gangs: { seats: number; weight: number; lies: number }[]
  private readonly odds
  private nights = 0

  constructor(
    private readonly seats: number,
    nights: readonly PastNight[],
  ) {
    this.odds = TABLES[seats]!
    this.gangs = GANGS[this.odds.bought]!.filter((gang) => gang < 1 << seats).map((gang) => ({
      seats: gang,
      weight: 1,
      lies: 0,
    }))
    for (const night of nights) {
      const tellers = maskOf(wrongTellers(night))
      const chances = this.chancesOf(tellers, soleLeader(night) === night.wumpus)
      this.gangs.forEach((gang, index) => {
        gang.weight *= chances[index]!
        gang.lies += SIZES[tellers & gang.seats]!
      })
      this.nights++
    }
  }

  /** The chance that each seat is bought, as one who is `honest` sees it. */
  ofSeats(honest?: Seat): number[] {
    const weights = this.weightsFor(honest)
    const total = sumOf(weights)
    const chances = Array<number>(this.seats).fill(0)
    return chances.map((_, seat) =>
      this.gangs.reduce(
        (sum, gang, index) => (gang.seats & (1 << seat) ? sum + weights[index]! / total : sum),
        0,
      ),
    )
  }

  /** Gives the chance that he is in each lit room, as one who is `honest` sees it. */
  ofRooms(board: Board): (honest?: Seat) => number[] {
    const leader = soleLeader(board)
    const byRoom = board.rooms.map((room) => this.chancesOf(maskOf(against(board, room)), room === leader))
    return (honest) => {
      const weights = this.weightsFor(honest)
      const sums = byRoom.map((chances) =>
        chances.reduce((sum, chance, index) => sum + chance * weights[index]!, 0),
      )
      const total = sumOf(sums)
      return sums.map((sum) => sum / total)
    }
  }

  private weightsFor(honest?: Seat): number[] {
    return this.gangs.map(({ seats, weight }) => (honest !== undefined && seats & (1 << honest) ? 0 : weight))
  }

  /**
   * For each gang, the chance that just these `tellers` rule his room out, and that it is `ahead` or not. It is never 0,
   * since a bought bot also reasons as if it were honest.
   */
  private chancesOf(tellers: number, ahead: boolean): number[] {
    const { bought, wrong, muddle, wideLead } = this.odds
    const byMistakes = [1 - wrong / 100, wrong / 100 / (this.seats - bought)]
    return this.gangs.map(({ seats, lies: told }) => {
      const lies = SIZES[tellers & seats]!
      const mistakes = SIZES[tellers & ~seats]!
      // Those who have lied before are expected to again.
      const habit = (1 + told) / (2 + bought * this.nights)
      const slack = Math.min(wideLead / 100, widestLead(this.seats, mistakes) - 1)
      const byLies = lies > 0 ? Math.max(DOUBT, Math.min(1 - DOUBT, lies - slack)) : 0
      const spoilt = 1 - (1 - byLies) * (mistakes > 0 ? 1 - muddle / 100 : 1)
      let chance = (byMistakes[mistakes] ?? 0) * (ahead ? 1 - spoilt : spoilt)
      for (let liar = 0; liar < bought; liar++) chance *= liar < lies ? habit : 1 - habit
      return chance + 1e-12
    })
  }
}
