import { WAITS, type Ending, type Kill, type Progress, type Setup, type Step } from './wire'
import { dealBirths } from '../deal'
import { timesAt, type Times } from '../numbers'
import type { Rival } from '../senses'
import { TIMING } from '../../../lan/wire/limits'
import type { Signed } from '../../../lan/wire/packet'
import { Audit } from './audit'
import { holdsEnding, type Standing, type Seat } from './seat'
import { MOST_SIGHTINGS, Sightings, type Sighting } from './sightings'
import { Walkover } from './walkover'
import type { ProgressSender } from '../../../lan/kind/match-kind'
import { isSettled } from '../../../lan/terms'

type OwnedSeat = { -readonly [Field in keyof Seat]: Seat[Field] }

/** What one peer knows of one match, whether it plays or watches. */
export class WumpiState {
  readonly times: Times
  /** This peer's own seat. */
  readonly own: Seat | null
  readonly audit: Audit
  private readonly owned: OwnedSeat[]
  readonly tempo: number
  result: Standing | null = null
  private walkover: Walkover | null = null
  /** Whether a walkover here has been taken back. Its winner does not play on. */
  forfeit = false
  /** By seat, the attacks that were heard of. */
  readonly attacks: Step[][]
  /** A result stops the match's clock. */
  private stoppedAt: number | null = null
  private timeStopped = 0
  private humansGoneAt: number | null = null
  /** The provisional winners that any peer has shown since this one last saw the match running. */
  private readonly shown = new Set<Seat>()

  constructor(readonly setup: Setup) {
    const { seed, seats, terms, own, clock, learnedAt } = setup
    const births = dealBirths(
      seed,
      seats.map((seat) => seat.species),
    )
    this.owned = seats.map((seat, index) => {
      const birth = births[index]!
      const sightings = new Sightings({
        at: 0,
        room: birth.room,
        energy: birth.energy,
        moves: 0,
        resting: false,
      })
      return { birth, sightings, ending: null, heardAt: learnedAt, countedOut: false, deafAt: null, ...seat }
    })
    this.attacks = seats.map(() => [])
    this.own = own && this.owned[own.index]!
    this.times = timesAt(terms.pace)
    this.tempo = clock.tempo
    this.audit = new Audit(this.owned, this.own, this.times, clock)
  }

  get seats(): readonly Seat[] {
    return this.owned
  }

  /** Final or a walkover: it scores, and goes into the log. */
  get settled(): boolean {
    return isSettled(this.result)
  }

  mayBeWon(now: number): boolean {
    return !this.forfeit && !this.walkover?.isLost(now)
  }

  /** Since the start, pauses included. Negative during the countdown. */
  elapsed(now: number): number {
    return this.setup.clock.elapsed(now)
  }

  /** The time that the rules go by. */
  clock(now: number): number {
    return this.elapsed(this.stoppedAt ?? now) - this.timeStopped
  }

  /** When the clock will read `clock`, if it keeps running. */
  timeOf(clock: number): number {
    return this.result ? Infinity : this.setup.clock.timeOf(clock + this.timeStopped)
  }

  get dawnAt(): number {
    return Math.min(this.times.dawn, (this.humansGoneAt ?? Infinity) + this.times.dawnAfterHumans)
  }

  get living(): Seat[] {
    return this.owned.filter((seat) => !seat.ending && !seat.countedOut)
  }

  get rivals(): Rival[] {
    return this.living
      .filter((seat) => seat !== this.own)
      .map(({ index, species, sightings }) => {
        const { room, energy, moves, resting } = sightings.last
        return { seat: index, species, room, energy, moves, resting }
      })
  }

  get progress(): Omit<Progress, 'individual'> {
    const endings = this.owned.reduce((mask, seat) => mask | (seat.ending ? 1 << seat.index : 0), 0)
    // A winner who shows itself is taken for deaf, so one who hears a missing seat shows nobody.
    const hearsMissing = this.walkover?.disputed || this.owned.some((seat) => seat.deafAt !== null)
    return { endings, shown: hearsMissing ? null : (this.result?.winner?.index ?? null) }
  }

  /**
   * A peer that is heard but knows nothing of the match is as absent from it as a silent one. Returns
   * whether there may be anything to act on.
   */
  hear(now: number, progress: Progress, { seat: sender, ready, timely }: ProgressSender): boolean {
    const shown = this.owned[progress.shown ?? -1]
    if (shown && this.result && this.living.length === 0) this.shown.add(shown)
    const seat = sender && this.owned[sender.index]!
    if (!seat || seat.ending) return this.result !== null

    const signed = holdsEnding(progress.endings, seat)
    if (!signed && shown === seat && this.overlooksAnyone(now, seat, progress)) {
      seat.deafAt = now
      seat.heardAt = Math.min(seat.heardAt, now - TIMING.silence)
      return true
    }
    seat.deafAt = null
    // One who comes back only to hand in its ending does not restart the match.
    if (!(signed && seat.countedOut)) seat.heardAt = now

    const { individual } = progress
    const movedOn = !individual || ready
    if (shown === seat && this.result?.winner === seat && movedOn) this.moveOn(now)
    if (!individual) return this.result !== null
    const before = seat.sightings.last
    if (!this.audit.hearState(now, seat, individual, timely)) return true
    this.sight(now, seat, individual)
    return seat.countedOut || individual.room !== before.room || individual.resting !== before.resting
  }

  sight(now: number, seat: Seat, { room, energy, moves, resting }: Omit<Sighting, 'at'>): void {
    seat.sightings.add({ at: Math.max(0, this.elapsed(now)), room, energy, moves, resting })
  }

  hearAttack(now: number, seat: Seat, kill: Kill): void {
    this.audit.hearAttack(now, seat, kill)
    const heard = this.attacks[seat.index]!
    const { attack, room, flight } = kill
    if (heard.length < MOST_SIGHTINGS && !heard.some((step) => step.attack === attack))
      heard.push({ at: Math.max(0, this.elapsed(now)), attack, room, flight })
  }

  holdEnding(now: number, seat: OwnedSeat, ending: Signed<Ending>): void {
    seat.ending = ending
    seat.countedOut = false
    seat.deafAt = null
    this.sight(now, seat, { ...seat.sightings.last, room: ending.body.room, resting: false })
    this.audit.hearEnding(now, this.elapsed(now), seat)
  }

  /** A seat that says goodbye will not be heard again, so there is no need to wait out its silence. */
  hearGoodbye(now: number, index: number): void {
    const seat = this.owned[index]!
    seat.heardAt = Math.min(seat.heardAt, now + WAITS.afterGoodbye - TIMING.silence)
  }

  /** Time that this peer slept is nobody's silence. */
  excuse(time: number): void {
    for (const seat of this.owned) seat.heardAt += time
  }

  /** Those who are left wait no longer for the missing: a provisional result becomes a walkover. */
  moveOn(now: number): void {
    if (!this.result || this.settled) return
    const missing = this.owned.filter((seat) => seat.countedOut)
    this.walkover = new Walkover(
      this.result.winner,
      this.setup.contact.footingWithout(missing.map(({ id }) => id)),
    )
    this.result = this.walkover.result
    this.review(now)
  }

  /** When something will change, though nothing is heard. */
  get reviewAt(): number {
    let at = this.result?.final ? Infinity : (this.walkover?.endsAt ?? this.settlesAt)
    for (const seat of this.living) if (seat !== this.own) at = Math.min(at, seat.heardAt + TIMING.silence)
    return at
  }

  /** Brings the counting out, the result and the time of dawn up to date. */
  review(now: number): void {
    if (this.result?.final) return
    this.audit.review()
    for (const seat of this.owned) {
      seat.countedOut = !seat.ending && seat !== this.own && now >= seat.heardAt + TIMING.silence
      if (seat.deafAt !== null && now >= seat.deafAt + TIMING.outOfContact) seat.deafAt = null
    }
    const { living } = this
    const clock = Math.max(0, this.clock(now))
    if (living.every((seat) => seat.species !== 'human')) this.humansGoneAt ??= clock
    else if (clock < this.dawnAt) this.humansGoneAt = null

    const judged = this.judge(living)
    this.walkover?.weigh(now, judged ? judged.winner : living.length === 1 ? living[0] : undefined)
    if (this.walkover && now >= this.walkover.endsAt) [this.walkover, this.forfeit] = [null, true]
    this.result = this.walkover && !judged?.final ? this.walkover.result : judged
    if (this.result) this.stoppedAt ??= now
    else if (this.stoppedAt !== null) {
      this.timeStopped += (now - this.stoppedAt) * this.tempo
      this.stoppedAt = null
    }
    if (now >= this.settlesAt) this.moveOn(now)
  }

  private get settlesAt(): number {
    if (!this.result || this.settled) return Infinity
    const missing = this.owned.filter((seat) => seat.countedOut)
    return Math.max(...missing.map((seat) => seat.heardAt)) + TIMING.walkover
  }

  /** Whether a seat that shows itself the winner has counted out somebody who is plainly still there. */
  private overlooksAnyone(now: number, winner: Seat, { endings }: Progress): boolean {
    const isThere = (seat: Seat) =>
      seat === this.own || seat.deafAt !== null || now < seat.heardAt + TIMING.outOfContact
    return this.owned.some(
      (seat) => seat !== winner && !seat.ending && !holdsEnding(endings, seat) && isThere(seat),
    )
  }

  private judge(living: Seat[]): Standing | null {
    const victor = this.owned.find((seat) => seat.ending?.body.cause === null) ?? null
    if (this.owned.every((seat) => seat.ending)) return { winner: victor, final: true, walkover: false }
    if (living.length > 0) this.shown.clear()
    if (living.length > 1 || !this.owned.some((seat) => seat.countedOut)) return null
    if (living[0]) this.shown.add(living[0])
    // A winner who has since left or vanished stays the winner. Peers who showed different ones settle on the first.
    const standing = (seat: Seat) => this.shown.has(seat) && (seat.ending?.body.cause ?? 'left') === 'left'
    return { winner: victor ?? this.owned.find(standing) ?? null, final: false, walkover: false }
  }
}
