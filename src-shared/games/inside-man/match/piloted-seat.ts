import type { MatchSetup } from '../../../lan/kind/match-kind'
import type { BotLevel } from '../../../lan/terms'
import { Pilot } from '../bots/pilot'
import type { Course } from '../course'
import type { InsideManTypes } from '../view'
import type { Rounds } from './rounds'

/** How far into the time to choose a bot does so, in hundredths. It is the same for the bought. */
const THINKING = [4, 14] as const

/** Has a pilot choose once in each round, and think again when a person votes or, as its partner, picks a lie. */
export class PilotedSeat {
  private readonly pilot: Pilot
  private considered = ''
  /** The match's time. */
  private dueAt = Infinity

  constructor(
    private readonly setup: MatchSetup<InsideManTypes>,
    private readonly course: Course,
    private readonly rounds: Rounds,
    level: BotLevel,
  ) {
    this.pilot = new Pilot(course, setup.own!.index, level, setup.dice, setup.id)
  }

  wakeAt(): number {
    return this.setup.clock.timeOf(this.dueAt)
  }

  step(now: number): void {
    const { course, rounds, setup } = this
    const elapsed = setup.clock.elapsed(now)
    const votes = setup.seats.flatMap(({ index, bot }) => {
      const place = bot || index === setup.own!.index ? null : rounds.choiceOf(index)
      return place === null ? [] : (course.board?.rooms[place] ?? [])
    })
    const partner = course.round === 'tips' ? course.partnerOf(setup.own!.index) : null
    const partnerLies = partner !== null && (rounds.choiceOf(partner) ?? 0) > 0
    const situation = `${rounds.minutes.length} ${votes.join()} ${partnerLies && !setup.seats[partner]!.bot}`
    if (situation !== this.considered) {
      const { shown, ends, grace } = course.times(setup.terms.pace)
      const first = rounds.choiceOf(setup.own!.index) === null
      const pause = first ? ((ends - shown) * setup.dice.between(...THINKING)) / 100 : grace / 3
      this.dueAt = Math.max(elapsed, rounds.since + shown) + pause
      this.considered = situation
    }
    if (elapsed < this.dueAt) return
    this.dueAt = Infinity
    if (!rounds.closing) rounds.choose(now, this.pilot.choose(votes, partnerLies))
  }
}
