import { DONE, refuse, type Refusal, type Result } from '../../../base/result'
import { listOf } from '../../../base/text'
import type { Match, MatchSetup, ProgressSender } from '../../../lan/kind/match-kind'
import { NOT_STARTED, OVER } from '../../../lan/kind/refusals'
import type { BotLevel, MatchResult, Seat } from '../../../lan/terms'
import { TIMING } from '../../../lan/wire/limits'
import type { Signed } from '../../../lan/wire/packet'
import { Course, type Round } from '../course'
import { deal } from '../deal'
import type { InsideManAction, InsideManRecord, InsideManTypes } from '../view'
import { PilotedSeat } from './piloted-seat'
import { Rounds } from './rounds'
import type { Book, Sheet } from '../sheet'
import { Views } from './views'

const ROUND_OF: Record<InsideManAction['do'], Round> = { tell: 'tips', vote: 'vote', accuse: 'accuse' }
const ASKED: Record<Round, string> = {
  tips: 'Pick a tip to tell first.',
  vote: 'It is time to vote for a room.',
  accuse: 'It is time to name who was bought.',
}
const SIDES = {
  squad: { name: 'squad', title: 'the squad' },
  bought: { name: 'bought', title: 'the inside man' },
}
/** Far longer than any match is played for. Its clock also runs while the computer sleeps. */
const LONGEST_MS = 1_800_000

/** One peer's copy of a match of Inside man. */
export class InsideManMatch implements Match<InsideManTypes> {
  result: MatchResult | null = null
  private readonly course: Course
  private readonly rounds: Rounds
  private readonly views: Views
  private pilot: PilotedSeat | null = null
  /** Since when too few have been heard to go on. */
  private stalledAt: number | null = null
  private stoppedAt = Infinity
  private toldStep = ''

  constructor(private readonly setup: MatchSetup<InsideManTypes>) {
    this.course = new Course(deal(setup.seed, setup.seats.length), setup.seats.length)
    this.rounds = new Rounds(setup, this.course)
    this.views = new Views(setup, this.course, this.rounds)
  }

  get out(): boolean {
    return !!this.setup.own && this.rounds.attendanceOf(this.setup.own.index) === 'left'
  }

  get piloted(): boolean {
    return this.pilot !== null
  }

  time(now: number): number {
    return Math.min(LONGEST_MS, this.setup.clock.elapsed(Math.min(now, this.stoppedAt)))
  }

  step(now: number): void {
    const { rounds, setup } = this
    if (!this.result && !this.out) this.pilot?.step(now)
    rounds.step(now)
    const moving = rounds.over || rounds.canGoOn(now)
    this.stalledAt = moving ? null : (this.stalledAt ?? now)
    if (!this.result?.final) this.result = this.resultAt(now)
    this.stoppedAt = this.result ? Math.min(this.stoppedAt, now) : Infinity
    if (setup.clock.elapsed(now) < 0) return
    const { step, night } = this.views.stepAt(now)
    if (`${step} ${night}` !== this.toldStep) setup.tell({ type: 'step', step, night })
    this.toldStep = `${step} ${night}`
  }

  wakeAt(now: number): number {
    const { rounds, setup, stalledAt } = this
    const times = [rounds.wakeAt(now)]
    if (!rounds.over) {
      const opensAt = setup.clock.timeOf(rounds.since + this.course.times(setup.terms.pace).opens)
      times.push(opensAt, setup.contact.changeAt(now), this.pilot?.wakeAt() ?? Infinity)
      if (stalledAt !== null) times.push(stalledAt + TIMING.silence, stalledAt + TIMING.walkover)
    }
    return Math.min(...times.filter((at) => at > now))
  }

  progress(now: number): { value: Sheet; deeds: number } {
    const value = this.rounds.publish(now)
    return { value, deeds: value.edition }
  }

  hearProgress(now: number, sheet: Sheet, { seat }: ProgressSender): boolean {
    return this.rounds.hearSheet(now, sheet, seat?.index ?? null)
  }

  hearEntry(now: number, book: Signed<Book>): void {
    this.rounds.hearBook(now, book)
  }

  hearGoodbye(_now: number, seat: Seat): void {
    this.rounds.attend(seat.index, 'left')
  }

  act(now: number, action: InsideManAction, reply: (result: Result<null>) => void): void {
    const choice = this.refusalOf(now, action) ?? this.choiceIn(action)
    if (typeof choice !== 'number') return reply(choice)
    this.rounds.choose(now, choice)
    reply(DONE)
  }

  handTo(_now: number, level: BotLevel | null): void {
    this.pilot = level && new PilotedSeat(this.setup, this.course, this.rounds, level)
  }

  setAway(_now: number, away: boolean): void {
    this.rounds.attend(this.setup.own!.index, away ? 'away' : 'here')
  }

  leave(): void {
    if (this.setup.own) this.rounds.attend(this.setup.own.index, this.result ? 'done' : 'left')
  }

  moveOn(now: number): void {
    if (!this.result || this.result.final) return
    this.leave()
    this.result = this.resultAt(now)
  }

  view(now: number, stage: boolean) {
    const own = stage ? null : this.setup.own
    return {
      party: this.views.party(now, this.stalledAt !== null),
      me: own && this.views.secrets(now, own.index),
      // One who has left may come back to the table, but only to watch.
      seats: this.setup.seats.map(({ index }) =>
        this.rounds.attendanceOf(index) === 'left' ? { gone: true } : {},
      ),
    }
  }

  summary(now: number) {
    const { own } = this.setup
    // A match that was called off counts only for one who walked out.
    if (!own || this.time(now) < 0 || !(this.rounds.over || this.out)) return null
    const role = this.course.deal.bought.includes(own.index) ? 'the inside man' : 'an honest cop'
    return { role, seconds: Math.round(this.time(now) / 1000), ...(this.out && { cause: 'left' }) }
  }

  record(): InsideManRecord {
    return { episode: this.views.episode, nights: this.views.nights(), ending: this.views.ending() }
  }

  private resultAt(now: number): MatchResult | null {
    const { course, rounds, setup, stalledAt } = this
    // The others may never have heard it go.
    const walkedOut = (seat: number) => this.out && seat === setup.own!.index
    if (course.ending) {
      const { side } = course.ending
      const outcomes = setup.seats.map(({ index }) => {
        const left = walkedOut(index) || rounds.minutes.some((minutes) => minutes.left & (1 << index))
        return !left && course.deal.bought.includes(index) === (side === 'bought') ? 'won' : 'lost'
      })
      return { outcomes, side: SIDES[side], final: true, walkover: false }
    }
    const done = !!setup.own && rounds.attendanceOf(setup.own.index) === 'done'
    const stalled = stalledAt === null ? 0 : now - stalledAt
    if (!done && stalled < TIMING.silence) return null
    const walkover = done || stalled >= TIMING.walkover
    if (this.result?.walkover === walkover) return this.result
    const outcomes = setup.seats.map(({ index }) => (walkedOut(index) ? 'lost' : 'drawn'))
    return { outcomes, side: null, final: false, walkover }
  }

  private refusalOf(now: number, action: InsideManAction): Refusal | null {
    if (this.result || this.out) return OVER
    if (this.time(now) < 0) return NOT_STARTED
    if (this.views.stepAt(now).step === 'reveal')
      return refuse('wrong-step', 'The raid is on. Wait for it to end.')
    if (ROUND_OF[action.do] !== this.course.round)
      return refuse('wrong-step', `Not now. ${ASKED[this.course.round]}`)
    return this.rounds.closing ? refuse('too-late', 'Too late: the choices are in.') : null
  }

  private choiceIn(action: InsideManAction): number | Refusal {
    if (action.do === 'tell') return action.choice
    if (action.do === 'vote') {
      const { rooms } = this.course.board!
      const place = rooms.indexOf(action.room)
      return place >= 0 ? place : refuse('not-lit', `He is in ${listOf(rooms, 'or')} tonight.`)
    }
    const named = this.setup.seats.find(({ id }) => id === action.id)
    if (!named) return refuse('no-such-player', 'Nobody in this match has that id.')
    return named.index === this.setup.own!.index
      ? refuse('yourself', 'You cannot name yourself.')
      : named.index
  }
}
