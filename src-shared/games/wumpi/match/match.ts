import { dealBirths } from '../deal'
import { timesAt, type Times } from '../numbers'
import type { Rival } from '../senses'
import type { Phase } from '../../../lan/lan-view'
import type { ClassicHistory } from '../../../lan/peers/match-history'
import { LIMITS, TIMING } from '../../../lan/wire/limits'
import type { Ending, Kill, PeerState, Progress, Start } from '../../../lan/wire/messages'
import type { Signed } from '../../../lan/wire/packet'
import { Audit } from './audit'
import { holdsEnding, type MatchResult, type Seat } from './seat'
import { Sightings, type Sighting } from './sightings'
import { Walkover } from './walkover'

type OwnedSeat = { -readonly [Field in keyof Seat]: Seat[Field] }

interface Observer {
  id: string
  /** Whether it is in contact with another machine's peer, apart from these. */
  hearsAnyoneBut(seats: readonly Seat[]): boolean
}

/** What one peer knows of one match, whether it plays or watches. */
export class Match {
  readonly times: Times
  /** This peer's own seat. */
  readonly own: Seat | null
  readonly audit: Audit
  private readonly owned: OwnedSeat[]
  private readonly startsAt: number
  private verdict: MatchResult | null = null
  private walkover: Walkover | null = null
  private overturned = false
  private readonly attacksHeard = new Map<string, ClassicHistory['attacks'][number]>()
  /** A result stops the match's clock. */
  private stoppedAt: number | null = null
  private timeStopped = 0
  private humansGoneAt: number | null = null
  /** The provisional winners that any peer has shown since this one last saw the match running. */
  private readonly shown = new Set<Seat>()

  constructor(
    readonly id: string,
    readonly start: Signed<Start> & { countdownAt: number },
    private readonly observer: Observer,
    readonly learnedAt: number,
  ) {
    const { countdownAt } = start
    const { seed, seats, pace } = start.body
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
      return {
        index,
        birth,
        sightings,
        ending: null,
        heardAt: learnedAt,
        countedOut: false,
        deaf: null,
        ...seat,
      }
    })
    this.own = this.seatOf(observer.id) ?? null
    this.times = timesAt(pace)
    this.startsAt = countdownAt + this.times.countdown
    this.audit = new Audit(this.owned, this.own, this.times, countdownAt)
  }

  get seats(): readonly Seat[] {
    return this.owned
  }

  get result(): MatchResult | null {
    return this.verdict
  }

  /** Final or a walkover: it scores, and goes into the log. */
  get settled(): boolean {
    return !!this.verdict && (this.verdict.final || this.verdict.walkover)
  }

  /** Whether this peer's individual is alive, and the match undecided. */
  get fighting(): boolean {
    return !!this.own && !this.own.ending && !this.verdict
  }

  /** Every attack that was heard or made, each once. */
  get attacks(): ClassicHistory['attacks'] {
    return [...this.attacksHeard.values()]
  }

  /** Whether a walkover here has been taken back. Its winner does not play on. */
  get forfeit(): boolean {
    return this.overturned
  }

  mayBeWon(now: number): boolean {
    return !this.overturned && !this.walkover?.isLost(now)
  }

  seatOf(id: string): Seat | undefined {
    return this.owned.find((seat) => seat.id === id)
  }

  /** Its wins at the table, this match included. */
  scoreOf(id: string): number {
    const seat = this.seatOf(id)!
    return Math.min(seat.score + (this.settled && this.verdict!.winner === seat ? 1 : 0), 0xffff)
  }

  /** Since the start, pauses included. Negative during the countdown. */
  elapsed(now: number): number {
    return now - this.startsAt
  }

  /** The time that the rules go by. */
  clock(now: number): number {
    return this.elapsed(this.stoppedAt ?? now) - this.timeStopped
  }

  /** When the clock will read `clock`, if it keeps running. */
  timeOf(clock: number): number {
    return this.verdict ? Infinity : clock + this.startsAt + this.timeStopped
  }

  get dawnAt(): number {
    return Math.min(this.times.dawn, (this.humansGoneAt ?? Infinity) + this.times.dawnAfterHumans)
  }

  phase(now: number): Phase {
    return this.verdict ? 'over' : now < this.startsAt ? 'countdown' : 'playing'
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

  get progress(): Progress {
    const endings = this.owned.reduce((mask, seat) => mask | (seat.ending ? 1 << seat.index : 0), 0)
    // A winner who shows itself is taken for deaf, so one who hears a missing seat shows nobody.
    const hearsMissing = this.walkover?.disputed || this.owned.some((seat) => seat.deaf)
    return { match: this.id, endings, shown: hearsMissing ? null : (this.verdict?.winner?.index ?? null) }
  }

  /** Whether its packets arrive, and have shown for a while that the others' do not reach it. */
  isOneWay({ deaf }: Seat): boolean {
    return !!deaf && deaf.lastAt - deaf.since >= TIMING.oneWay
  }

  /**
   * A peer that is heard but knows nothing of the match is as absent from it as a silent one. Returns
   * whether there may be anything to act on.
   */
  hear(now: number, sender: string, state: PeerState, progress: Progress, timely: boolean): boolean {
    const shown = this.owned[progress.shown ?? -1]
    if (shown && this.verdict && this.living.length === 0) this.shown.add(shown)
    const seat: OwnedSeat | undefined = this.seatOf(sender)
    if (!seat || seat.ending) return this.verdict !== null

    const signed = holdsEnding(progress.endings, seat)
    if (!signed && shown === seat && this.overlooksAnyone(now, seat, progress)) {
      seat.deaf = { since: seat.deaf?.since ?? now, lastAt: now }
      seat.heardAt = Math.min(seat.heardAt, now - TIMING.silence)
      return true
    }
    seat.deaf = null
    // One who comes back only to hand in its ending does not restart the match.
    if (!(signed && seat.countedOut)) seat.heardAt = now

    const individual = state.individual?.match === this.id ? state.individual : null
    const movedOn = !individual || (state.place?.ready && !state.bot)
    if (shown === seat && this.verdict?.winner === seat && movedOn) this.moveOn(now)
    if (!individual) return this.verdict !== null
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
    this.noteAttack(now, seat, `${kill.attack}`, kill)
  }

  /** `name` tells it from the seat's other attacks. */
  noteAttack(
    now: number,
    { index: seat }: Seat,
    name: string,
    { room, flight }: Pick<Kill, 'room' | 'flight'>,
  ): void {
    const key = `${seat} ${name}`
    if (this.attacksHeard.has(key) || this.attacksHeard.size >= LIMITS.sightings) return
    this.attacksHeard.set(key, { at: Math.max(0, this.elapsed(now)), seat, room, flight })
  }

  holdEnding(now: number, seat: OwnedSeat, ending: Signed<Ending>): void {
    seat.ending = ending
    seat.countedOut = false
    seat.deaf = null
    this.sight(now, seat, { ...seat.sightings.last, room: ending.body.room, resting: false })
    this.audit.hearEnding(now, this.elapsed(now), seat)
  }

  /** A seat that says goodbye will not be heard again, so there is no need to wait out its silence. */
  hearGoodbye(now: number, id: string): void {
    const seat: OwnedSeat | undefined = this.seatOf(id)
    if (seat) seat.heardAt = Math.min(seat.heardAt, now + TIMING.afterGoodbye - TIMING.silence)
  }

  /** Time that this peer slept is nobody's silence. */
  excuse(time: number): void {
    for (const seat of this.owned) seat.heardAt += time
  }

  /** Those who are left wait no longer for the missing: a provisional result becomes a walkover. */
  moveOn(now: number): void {
    if (!this.verdict || this.settled) return
    const missing = this.owned.filter((seat) => seat.countedOut)
    this.walkover = new Walkover(this.verdict.winner, this.observer.hearsAnyoneBut(missing))
    this.verdict = this.walkover.result
    this.review(now)
  }

  /** When something will change, though nothing is heard. */
  get reviewAt(): number {
    let at = this.verdict?.final ? Infinity : (this.walkover?.endsAt ?? this.settlesAt)
    for (const seat of this.living) if (seat !== this.own) at = Math.min(at, seat.heardAt + TIMING.silence)
    return at
  }

  /** Brings the counting out, the result and the time of dawn up to date. */
  review(now: number): void {
    if (this.verdict?.final) return
    this.audit.review()
    for (const seat of this.owned) {
      seat.countedOut = !seat.ending && seat !== this.own && now >= seat.heardAt + TIMING.silence
      if (seat.deaf && now >= seat.deaf.lastAt + TIMING.outOfContact) seat.deaf = null
    }
    const { living } = this
    const clock = Math.max(0, this.clock(now))
    if (living.every((seat) => seat.species !== 'human')) this.humansGoneAt ??= clock
    else if (clock < this.dawnAt) this.humansGoneAt = null

    const judged = this.judge(living)
    this.walkover?.weigh(now, judged ? judged.winner : living.length === 1 ? living[0] : undefined)
    if (this.walkover && now >= this.walkover.endsAt) [this.walkover, this.overturned] = [null, true]
    this.verdict = this.walkover && !judged?.final ? this.walkover.result : judged
    if (this.verdict) this.stoppedAt ??= now
    else if (this.stoppedAt !== null) {
      this.timeStopped += now - this.stoppedAt
      this.stoppedAt = null
    }
    if (now >= this.settlesAt) this.moveOn(now)
  }

  private get settlesAt(): number {
    if (!this.verdict || this.settled) return Infinity
    const missing = this.owned.filter((seat) => seat.countedOut)
    return Math.max(...missing.map((seat) => seat.heardAt)) + TIMING.walkover
  }

  /** Whether a seat that shows itself the winner has counted out somebody who is plainly still there. */
  private overlooksAnyone(now: number, winner: Seat, { endings }: Progress): boolean {
    const isThere = (seat: Seat) => seat === this.own || seat.deaf || now < seat.heardAt + TIMING.outOfContact
    return this.owned.some(
      (seat) => seat !== winner && !seat.ending && !holdsEnding(endings, seat) && isThere(seat),
    )
  }

  private judge(living: Seat[]): MatchResult | null {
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
