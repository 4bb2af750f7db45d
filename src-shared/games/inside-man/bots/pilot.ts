import { Dice } from '../../../base/random'
import type { Room } from '../../../cave/cave'
import type { BotLevel } from '../../../lan/terms'
import type { Course } from '../course'
import { NIGHTS } from '../numbers'
import { foundHim } from '../rules'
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

  /** The round's choice, as a sheet has it. `votes` are the people's so far, and `partnerLies` is for one of two bought. */
  choose(votes: readonly (Room | null)[], partnerLies: boolean): number {
    const { round } = this.course
    return round === 'tips' ? this.tell(partnerLies) : round === 'vote' ? this.vote(votes) : this.accuse()
  }

  private get gang(): readonly Seat[] | null {
    const { bought } = this.course.deal
    return bought.includes(this.seat) ? bought : null
  }

  private get seats(): Seat[] {
    return Array.from({ length: this.course.seats }, (_, seat) => seat)
  }

  private suspicion(): Suspicion {
    return new Suspicion(this.course.seats, this.course.past)
  }

  private leaning<T>(items: readonly T[]): T[] {
    return Dice.from(`${this.matchId} leaning ${this.course.past.length}`).shuffled(items)
  }

  private tell(partnerLies: boolean): number {
    const { course, dice, seat } = this
    // An easy bot lies with no plan, and so is soon found out.
    if (!this.gang || this.level === 'easy') return dice.between(0, 2)
    const night = course.deal.nights[course.night]!
    const foes = night.forgeries[seat]!.map(({ towards }) => contradictors(night, towards, seat).length)
    const fewest = Math.min(...foes)
    const missed = course.past.filter((past) => !foundHim(past)).length
    const suspected = likeliestSeat(this.leaning(this.seats), this.suspicion().ofSeats(), [])
    const takesTheBlame = this.gang.includes(suspected)
    // Two missed raids have won already, and so has one while somebody else takes the blame.
    if (missed >= 2 || (missed === 1 && !takesTheBlame)) return 0
    const pressed = course.night === NIGHTS - 1
    // A lie that few contradict is the one worth a mark. Two in one night give a pair away.
    const alone = pressed ? 100 : fewest <= 1 ? 90 : 25
    const paired = partnerLies ? 100 * missed : fewest <= 1 || pressed ? 100 : 15 * course.night
    const urge = this.gang.length > 1 ? paired : alone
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
    return likeliestSeat(this.leaning(this.seats), chances, this.gang ?? [this.seat])
  }
}
