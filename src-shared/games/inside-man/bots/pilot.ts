import { Dice } from '../../../base/random'
import type { Room } from '../../../cave/cave'
import type { BotLevel } from '../../../lan/terms'
import type { Course } from '../course'
import { foundHim, wrongTellers } from '../rules'
import type { Seat } from '../terms'
import { contradictors, likeliestRoom, likeliestSeat, misleadingRoom } from './choices'
import { Suspicion } from './suspicion'

/** The share by which a person’s vote raises a room’s chance, so that people can talk a bot round when it is close. */
const SWAY = 0.3
/** A bought bot votes for a wrong room only if an honest player could give it this chance. */
const BELIEVABLE = 0.25

/** Chooses for one seat. Of the deal it reads only what that seat's player is shown. */
export class Pilot {
  constructor(
    private readonly course: Course,
    private readonly seat: Seat,
    private readonly level: BotLevel,
    private readonly dice: Dice,
    /** The same for all the bots in a match. */
    private readonly matchId: string,
  ) {}

  /** The round's choice, as a sheet has it. `votes` are the people's so far. */
  choose(votes: readonly (Room | null)[]): number {
    const { round } = this.course
    return round === 'tips' ? this.tell() : round === 'vote' ? this.vote(votes) : this.accuse()
  }

  private get gang(): readonly Seat[] | null {
    const { bought } = this.course.deal
    return bought.includes(this.seat) ? bought : null
  }

  private suspicion(): Suspicion {
    return new Suspicion(this.course.seats, this.course.past)
  }

  private leaning<T>(items: readonly T[]): T[] {
    return Dice.from(`${this.matchId} leaning ${this.course.past.length}`).shuffled(items)
  }

  private tell(): number {
    const { course, dice, seat } = this
    // An easy bot lies with no plan, and so is soon found out.
    if (!this.gang || this.level === 'easy') return dice.between(0, 2)
    const night = course.deal.nights[course.night]!
    const foes = night.forgeries[seat]!.map(({ towards }) => contradictors(night, towards, seat).length)
    const fewest = Math.min(...foes)
    const missed = course.past.filter((past) => !foundHim(past)).length
    const marks = course.past.filter((past) => wrongTellers(past).includes(seat)).length
    // Two missed raids have won already, and a lie that few contradict is the one worth a mark.
    const alone = fewest <= 1 ? 85 : marks > 0 && missed === 0 ? 20 : 45
    // Two have a wider lead to close, so they lie together, on nights picked by what only they know.
    const together = fewest <= 1 || (marks === 0 && night.wumpus % 2 === 0) ? 100 : 0
    const urge = missed >= 2 ? 0 : this.gang.length > 1 ? together : alone
    return dice.between(0, 99) < urge ? 1 + foes.indexOf(fewest) : 0
  }

  private vote(votes: readonly (Room | null)[]): number {
    const board = this.course.board!
    const { rooms } = board
    const leaning = this.leaning(rooms)
    const chances = this.suspicion().ofRooms(board)(this.seat)
    if (this.gang) {
      const { wumpus } = this.course.deal.nights[this.course.night]!
      const believable = leaning.filter(
        (room) => room !== wumpus && chances[rooms.indexOf(room)]! >= BELIEVABLE,
      )
      if (believable.length > 0)
        return rooms.indexOf(misleadingRoom(believable, board, chances, wumpus, votes))
    }
    const swayed = rooms.map(
      (room, place) => chances[place]! * (1 + SWAY * votes.filter((vote) => vote === room).length),
    )
    return rooms.indexOf(likeliestRoom(leaning, board, swayed))
  }

  private accuse(): Seat {
    const chances = this.suspicion().ofSeats(this.seat)
    return likeliestSeat(this.leaning(chances.map((_, seat) => seat)), chances, this.gang ?? [this.seat])
  }
}
