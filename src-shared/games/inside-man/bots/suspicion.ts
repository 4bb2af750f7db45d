import type { Room } from '../../../cave/cave'
import { TABLES } from '../numbers'
import { against, leaders, wrongTellers } from '../rules'
import type { Board, PastNight, Seat } from '../terms'

/** How often a lie leaves his room ahead all the same. */
const HARMLESS = 0.1

const maskOf = (seats: readonly Seat[]) => seats.reduce((mask, seat) => mask | (1 << seat), 0)
const sizeOf = (mask: number): number => (mask === 0 ? 0 : 1 + sizeOf(mask & (mask - 1)))

/** Who may be bought, and so where he may be, from the tips and the raids alone. */
export class Suspicion {
  /** Every way that the bought may be seated, as a bit for each seat, and how well it explains the nights so far. */
  private readonly gangs: { seats: number; weight: number; lies: number }[] = []
  private readonly odds
  private nights = 0

  constructor(
    private readonly seats: number,
    nights: readonly PastNight[],
  ) {
    this.odds = TABLES[seats]!
    for (let gang = 1; gang < 1 << seats; gang++)
      if (sizeOf(gang) === this.odds.bought) this.gangs.push({ seats: gang, weight: 1, lies: 0 })
    for (const night of nights) {
      const chances = this.chancesOf(night, night.wumpus)
      const tellers = maskOf(wrongTellers(night))
      this.gangs.forEach((gang, index) => {
        gang.weight *= chances[index]!
        gang.lies += sizeOf(tellers & gang.seats)
      })
      this.nights++
    }
  }

  /** The chance that each seat is bought, as one who is `honest` sees it. */
  ofSeats(honest?: Seat): number[] {
    const weights = this.weightsFor(honest)
    const total = weights.reduce((sum, weight) => sum + weight)
    return Array.from({ length: this.seats }, (_, seat) =>
      this.gangs.reduce(
        (sum, gang, index) => (gang.seats & (1 << seat) ? sum + weights[index]! / total : sum),
        0,
      ),
    )
  }

  /** Gives the chance that he is in each lit room, as one who is `honest` sees it. */
  ofRooms(board: Board): (honest?: Seat) => number[] {
    const byRoom = board.rooms.map((room) => this.chancesOf(board, room))
    return (honest) => {
      const weights = this.weightsFor(honest)
      const sums = byRoom.map((chances) =>
        chances.reduce((sum, chance, index) => sum + chance * weights[index]!, 0),
      )
      const total = sums.reduce((sum, each) => sum + each)
      return sums.map((sum) => sum / total)
    }
  }

  private weightsFor(honest?: Seat): number[] {
    return this.gangs.map(({ seats, weight }) => (honest !== undefined && seats & (1 << honest) ? 0 : weight))
  }

  /** For each gang, the chance of these tips if he is in `room`. It is never 0, since a bought bot also reasons as if honest. */
  private chancesOf(board: Board, room: Room): number[] {
    const { bought, wrong, muddle, wideLead } = this.odds
    const tellers = maskOf(against(board, room))
    const ahead = leaders(board).join() === String(room)
    const honest = this.seats - bought
    const err = wrong / 100
    const byMistakes = [1 - err, err / honest]
    return this.gangs.map(({ seats, lies: told }) => {
      // Those who have lied before are expected to again.
      const habit = (1 + told) / (2 + bought * this.nights)
      const [lies, mistakes] = [sizeOf(tellers & seats), sizeOf(tellers & ~seats)]
      const spoilt =
        lies > 0
          ? Math.max(HARMLESS, Math.min(1 - HARMLESS, lies - wideLead / 100))
          : mistakes > 0
            ? muddle / 100
            : 0
      const chance = (byMistakes[mistakes] ?? 0) * habit ** lies * (1 - habit) ** (bought - lies)
      return chance * (ahead ? 1 - spoilt : spoilt) + 1e-12
    })
  }
}
