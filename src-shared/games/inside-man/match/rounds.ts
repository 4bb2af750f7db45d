import type { MatchSetup } from '../../../lan/kind/match-kind'
import type { Signed } from '../../../lan/wire/packet'
import type { Course } from '../course'
import { maskOf } from '../rules'
import type { Seat } from '../terms'
import type { InsideManTypes } from '../view'
import { Agreement, isQuorum } from './agreement'
import { ROUNDS, type Book, type Minutes, type Sheet } from '../sheet'

/** In the network's milliseconds. */
const WAITS = {
  /** For the last choices of those who are heard, once a quorum has answered. */
  stragglers: 600,
  /** For each witness ahead of this one to settle the round. */
  turn: 1500,
  /** Between copies of a sheet while a round is being settled. */
  repeat: 250,
}

/** Takes one peer through a match's rounds in step with the others. docs/reference/protocol.md has the design. */
export class Rounds {
  readonly minutes: Minutes[] = []
  /** It holds all of `minutes`, so whatever this peer shows, it can pass on. */
  private book: Signed<Book> | null = null
  /** By the number of rounds settled: the earliest match's time at which any seat is known to have got there. */
  private readonly reachedAt = Array.from({ length: ROUNDS + 1 }, (_, round): number =>
    round === 0 ? 0 : Infinity,
  )
  private agreement: Agreement
  private choice: number | null = null
  private readonly attendance: Sheet['attendance'][]
  private readonly editions: number[]
  private readonly people: Seat[]
  private readonly own: Seat | null
  /** The match's time of the latest change of mind, or at which the last who had not chosen dropped out. */
  private chosenAt = 0
  private allChosen = false
  /** Since when this round has been due, or its highest ballot has stood. */
  private waitingSince: number | null = null
  private repeatAt = Infinity
  private edition = 0
  private published = ''

  constructor(
    private readonly setup: MatchSetup<InsideManTypes>,
    private readonly course: Course,
  ) {
    const { seats, own } = setup
    const people = seats.filter(({ bot }) => !bot)
    // A bot shares its machine with a person, so it would only give that machine more weight.
    this.people = (people.length > 0 ? people : seats).map(({ index }) => index)
    this.own = own?.index ?? null
    this.attendance = seats.map(() => 'here')
    this.editions = seats.map(() => 0)
    this.agreement = this.agreementAmong(this.people)
  }

  /** The match's time when the last round was settled. */
  get since(): number {
    return this.reachedAt[this.minutes.length]!
  }

  get over(): boolean {
    return this.minutes.length === ROUNDS
  }

  /** Once a ballot has been called, this seat's choice stands. */
  get closing(): boolean {
    return this.agreement.promised > 0
  }

  /** Its edition rises when there is something new to say, or it is time to say it again. */
  publish(now: number): Sheet {
    const { promised, accepted } = this.agreement
    const [round, attendance] = [
      this.minutes.length,
      this.own === null ? 'away' : this.attendance[this.own]!,
    ] as const
    const gist = `${round} ${this.choice} ${attendance} ${promised} ${accepted?.ballot}`
    if (gist !== this.published) this.edition++
    this.published = gist
    const age = Math.min(Math.max(0, Math.floor(this.setup.clock.elapsed(now) - this.since)), 2 ** 32 - 1)
    return { edition: this.edition, round, age, choice: this.choice, attendance, promised, accepted }
  }

  choiceOf(seat: Seat): number | null {
    return seat === this.own ? this.choice : (this.agreement.sheetOf(seat)?.choice ?? null)
  }

  attendanceOf(seat: Seat): Sheet['attendance'] {
    return this.attendance[seat]!
  }

  choose(now: number, choice: number): void {
    if (choice !== this.choice) this.chosenAt = this.setup.clock.elapsed(now)
    this.choice = choice
  }

  /** Nobody comes back from leaving. */
  attend(seat: Seat, attendance: Sheet['attendance']): void {
    if (this.isIn(seat)) this.attendance[seat] = attendance
  }

  /** Whether enough witnesses are heard to settle a round, and a person to settle it for. */
  canGoOn(now: number): boolean {
    const heard = (seat: Seat) => this.isHeard(now, seat)
    return (
      isQuorum(this.agreement.witnesses, heard) && this.people.some((seat) => heard(seat) && this.isIn(seat))
    )
  }

  /** The match's time when this round ends: early if all who are there have chosen. */
  get endsAt(): number {
    const { shown, ends, grace } = this.course.times(this.setup.terms.pace)
    const early = this.allChosen ? Math.max(this.since + shown, this.chosenAt) + grace : Infinity
    return Math.min(this.since + ends, early)
  }

  /** `seat` is null for a watcher. Returns whether there is anything to act on. */
  hearSheet(now: number, sheet: Sheet, seat: Seat | null): boolean {
    const behind = sheet.round < this.minutes.length
    if (behind) this.setup.relay.offer(now, this.book!)
    if (seat === null || this.over) return behind
    const moved = this.reach(sheet.round, this.setup.clock.elapsed(now) - sheet.age)
    const known = this.agreement.sheetOf(seat)
    if (sheet.edition < this.editions[seat]! || sheet.edition === known?.edition) return behind || moved
    this.editions[seat] = sheet.edition
    this.attend(seat, sheet.attendance)
    if (sheet.round !== this.minutes.length) return true
    if (sheet.choice !== this.choiceOf(seat)) this.chosenAt = this.setup.clock.elapsed(now)
    const { promised } = this.agreement
    this.agreement.hear(seat, sheet)
    if (this.agreement.promised !== promised) this.waitingSince = now
    return true
  }

  hearBook(now: number, book: Signed<Book>): void {
    const further = book.body.length - this.minutes.length
    if (further === 0) this.setup.relay.withdraw(this.book!.bytes)
    else if (further > 0 && this.setup.isAuthentic(book)) this.hold(now, book)
  }

  step(now: number): void {
    const allChosen = this.haveAllChosen(now)
    if (allChosen && !this.allChosen) this.chosenAt = this.setup.clock.elapsed(now)
    this.allChosen = allChosen
    if (!this.over) this.settle(now)
    if (now >= this.repeatAt) this.published = ''
    if (!this.closing || !this.canGoOn(now)) this.repeatAt = Infinity
    else if (now >= this.repeatAt || this.repeatAt === Infinity) this.repeatAt = now + WAITS.repeat
  }

  wakeAt(now: number): number {
    if (this.over) return Infinity
    const times = [this.repeatAt, this.setup.clock.timeOf(this.endsAt), this.callAt(now)]
    if (this.agreement.mayPropose) times.push(this.waitingSince! + WAITS.stragglers)
    return Math.min(...times.filter((at) => at > now))
  }

  private haveAllChosen(now: number): boolean {
    const awaited = (seat: Seat) => this.attendance[seat] === 'here' && this.isHeard(now, seat)
    return (
      this.people.some(awaited) &&
      this.setup.seats.every(({ index }) => !awaited(index) || this.choiceOf(index) !== null)
    )
  }

  private settle(now: number): void {
    const { agreement } = this
    const elapsed = this.setup.clock.elapsed(now)
    const due = (this.closing || elapsed >= this.endsAt) && this.canGoOn(now)
    if (due) this.waitingSince ??= now
    else if (!this.closing) this.waitingSince = null
    if (due && now >= this.callAt(now)) {
      agreement.call()
      this.waitingSince = now
    }
    if (agreement.mayPropose) {
      const allIn = this.people.every((seat) => agreement.hasPromised(seat) || !this.isHeard(now, seat))
      if (allIn || now >= this.waitingSince! + WAITS.stragglers) agreement.propose(this.minutesAt(now))
    }
    const { settled } = agreement
    // A watcher waits for a seat's book, as it could not pass on what it had only overheard.
    if (!settled || this.own === null) return
    const book = this.setup.sign([...this.minutes, settled])
    this.hold(now, book)
    this.setup.relay.publish(now, book)
  }

  /** The first witness that is heard calls at once. The others give those before them time, and more after each failure. */
  private callAt(now: number): number {
    const { witnesses, calling, turn } = this.agreement
    const rank = witnesses.filter((seat) => this.isHeard(now, seat)).indexOf(this.own ?? -1)
    if (rank < 0 || calling || this.waitingSince === null) return Infinity
    return this.waitingSince + (rank + Math.min(turn, 4)) * WAITS.turn
  }

  private minutesAt(now: number): Minutes {
    const everybody = this.setup.seats.map(({ index }) => index)
    return {
      choices: everybody.map((seat) => this.choiceOf(seat)),
      witnesses: maskOf(this.people.filter((seat) => this.isHeard(now, seat) && this.isIn(seat))),
      left: maskOf(everybody.filter((seat) => this.attendance[seat] === 'left')),
    }
  }

  private hold(now: number, book: Signed<Book>): void {
    if (this.book) this.setup.relay.withdraw(this.book.bytes)
    this.book = book
    // A watcher who comes after the end is not shown the verdict as if it were news.
    const longOver = this.own === null && book.body.length - this.minutes.length === ROUNDS
    for (const minutes of book.body.slice(this.minutes.length)) this.enter(minutes)
    this.reach(this.minutes.length, longOver ? 0 : this.setup.clock.elapsed(now))
  }

  /** Returns whether that moves the round in hand. */
  private reach(round: number, at: number): boolean {
    if (round === 0 || at >= this.reachedAt[round]!) return false
    this.reachedAt[round] = at
    return round === this.minutes.length
  }

  private enter(minutes: Minutes): void {
    this.minutes.push(minutes)
    this.course.settle(minutes.choices)
    const witnesses = this.people.filter((seat) => minutes.witnesses & (1 << seat))
    this.agreement = this.agreementAmong(witnesses.length > 0 ? witnesses : this.agreement.witnesses)
    this.choice = this.waitingSince = null
    this.allChosen = false
  }

  private agreementAmong(witnesses: readonly Seat[]): Agreement {
    return new Agreement(witnesses, this.people.find((seat) => seat === this.own) ?? null)
  }

  private isHeard(now: number, seat: Seat): boolean {
    return seat === this.own || this.setup.contact.lostSince(now, seat) === null
  }

  private isIn(seat: Seat): boolean {
    return this.attendance[seat] === 'here' || this.attendance[seat] === 'away'
  }
}
