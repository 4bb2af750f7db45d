import { Board, leaderOf } from '../board'
import type { Side, TurfEvent } from '../terms'
import { RULES } from '../../wumpi/numbers'
import type { Phase } from '../../../lan/lan-view'
import { TIMING } from '../../../lan/wire/limits'
import type { TurfProgress, TurfStart } from '../../../lan/wire/messages'
import type { Signed } from '../../../lan/wire/packet'
import { SeatLog } from './seat-log'

interface OwnedSeat extends Readonly<TurfStart['seats'][number]> {
  readonly index: number
  readonly log: SeatLog
  heardAt: number
  /** Silent, and so off the map until it is heard again. */
  absent: boolean
}
export type TurfSeat = Readonly<OwnedSeat>

/** An event that was believed. `victims` has a bit for each seat that it attacks, and `number` is its place in its log. */
export interface Deed {
  event: TurfEvent
  victims: number
  number: number
}

interface TurfResult {
  side: Side | null
  final: boolean
  walkover: boolean
}

/** How far ahead of this peer's clock another's may be. Later entries wait, so nobody can play the future. */
const CLOCK_LEAD_MS = 1000

/** What one peer knows of one turf war, whether it plays or watches: the sum of its seats' logs. */
export class TurfMatch {
  readonly board: Board
  readonly own: TurfSeat | null
  private readonly owned: OwnedSeat[]
  private readonly startsAt: number
  private readonly believed: Deed[] = []
  private verdict: TurfResult | null = null
  private stoppedAt = Infinity
  private movedOn = false
  private onChange: (now: number, deed: Deed | null) => void = () => {}

  constructor(
    readonly id: string,
    readonly start: Signed<TurfStart> & { countdownAt: number },
    ownId: string,
    readonly learnedAt: number,
  ) {
    const { seed, seats, seconds } = start.body
    this.board = new Board({ seed, seconds, sides: seats.map((seat) => seat.species) })
    this.owned = seats.map((seat, index) => ({
      ...seat,
      index,
      log: new SeatLog(index, this.board),
      heardAt: learnedAt,
      absent: false,
    }))
    this.own = this.seatOf(ownId) ?? null
    this.startsAt = start.countdownAt + RULES.times.countdown
  }

  get seats(): readonly TurfSeat[] {
    return this.owned
  }

  /** In the order that the board took them. */
  get deeds(): readonly Deed[] {
    return this.believed
  }

  get result(): TurfResult | null {
    return this.verdict
  }

  get settled(): boolean {
    return !!this.verdict && (this.verdict.final || this.verdict.walkover)
  }

  get fighting(): boolean {
    return !!this.own && !this.own.log.closed && !this.verdict
  }

  get progress(): TurfProgress {
    return { match: this.id, held: this.owned.map(({ log }) => log.entries.length) }
  }

  /** `listener` is told of each change to the board: a deed, or null for a seat that vanishes or reappears. */
  follow(listener: (now: number, deed: Deed | null) => void): void {
    this.onChange = listener
  }

  seatOf(id: string): TurfSeat | undefined {
    return this.owned.find((seat) => seat.id === id)
  }

  /** Its wins at the table, this match included. */
  scoreOf(id: string): number {
    const { score, species, log } = this.seatOf(id)!
    const won = this.settled && this.verdict!.side === species && log.closed === 'finished'
    return Math.min(score + Number(won), 0xffff)
  }

  /** Since the start. Negative during the countdown. */
  elapsed(now: number): number {
    return now - this.startsAt
  }

  /** The same, but it stops at the end. */
  clock(now: number): number {
    return Math.min(this.elapsed(Math.min(now, this.stoppedAt)), this.board.endsAt)
  }

  timeOf(clock: number): number {
    return clock + this.startsAt
  }

  phase(now: number): Phase {
    return this.verdict ? 'over' : now < this.startsAt ? 'countdown' : 'playing'
  }

  /** Returns whether the seat had been missed. */
  hear(now: number, sender: string): boolean {
    const seat: OwnedSeat | undefined = this.seatOf(sender)
    if (seat) seat.heardAt = now
    return !!seat?.absent
  }

  hearGoodbye(now: number, id: string): void {
    const seat: OwnedSeat | undefined = this.seatOf(id)
    if (seat) seat.heardAt = Math.min(seat.heardAt, now - TIMING.outOfContact)
  }

  /** Time that this peer slept is nobody's silence. */
  excuse(time: number): void {
    for (const seat of this.owned) seat.heardAt += time
  }

  /** Those who are left wait no longer for the missing. */
  moveOn(now: number): void {
    if (!this.verdict) return
    this.movedOn = true
    this.review(now)
  }

  /** When something will change, though nothing is heard. */
  get reviewAt(): number {
    if (this.verdict?.final) return Infinity
    let at = !this.verdict ? this.provisionalAt : this.settled ? Infinity : this.settlesAt
    for (const { log, absent, heardAt, index } of this.owned) {
      at = Math.min(at, this.timeOf(log.nextAt - CLOCK_LEAD_MS))
      if (!log.closed && !absent && index !== this.own?.index)
        at = Math.min(at, heardAt + TIMING.outOfContact)
    }
    return at
  }

  /** Reads what has come to hand, the earliest first, and brings the absences and the result up to date. */
  review(now: number): void {
    if (this.verdict?.final) return
    const { board, owned } = this
    for (;;) {
      const { log } = owned.reduce((first, seat) => (seat.log.nextAt < first.log.nextAt ? seat : first))
      if (log.nextAt > this.elapsed(now) + CLOCK_LEAD_MS) break
      const deed = log.readNext()
      if (!deed) continue
      board.apply(deed.event)
      this.believed.push(deed)
      this.onChange(now, deed)
    }
    for (const seat of owned) {
      const { log, index } = seat
      seat.absent = !log.closed && seat !== this.own && now >= seat.heardAt + TIMING.outOfContact
      const state = seat.absent || log.closed === 'left' ? 'gone' : log.alive ? 'alive' : 'dead'
      if (board.fighters[index]!.state === state) continue
      board.setState(index, state, Math.max(0, this.clock(now)))
      this.onChange(now, null)
    }

    const final = owned.every(({ log }) => log.closed)
    if (!final && !this.verdict && now < this.provisionalAt) return
    const walkover = !final && (this.settled || this.movedOn || now >= this.settlesAt)
    this.verdict = { side: leaderOf(board.score), final, walkover }
    this.stoppedAt = Math.min(this.stoppedAt, now)
  }

  /** The others' last entries are waited for a moment, unless they are known to be gone. */
  private get provisionalAt(): number {
    const awaited = this.owned.some(({ log, absent }) => !log.closed && !absent)
    return this.timeOf(this.board.endsAt) + (awaited ? TIMING.lastEntries : 0)
  }

  private get settlesAt(): number {
    const lastHeard = Math.max(...this.owned.filter(({ log }) => !log.closed).map(({ heardAt }) => heardAt))
    return Math.min(lastHeard, this.timeOf(this.board.endsAt)) + TIMING.walkover
  }
}
