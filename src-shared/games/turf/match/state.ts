import type { Seat } from '../../../lan/terms'
import { Board } from '../board'
import { otherSide, type Side, type TurfEvent } from '../terms'
import { Bell } from './bell'
import { SeatLog } from './seat-log'
import type { LogEntry, Setup } from './wire'

export interface TurfSeat extends Seat {
  readonly log: SeatLog
  /** Out of touch, or done while others play on, and so off the map. */
  absent: boolean
  /** The same, as it last stood before the bell. */
  absentAtBell: boolean
}

/** An event that was believed. `victims` has a bit for each seat that it attacks, and `number` is its place in its log. */
export interface Deed {
  event: TurfEvent
  victims: number
  number: number
  /** For a death. */
  attack?: Deed
}

/** How far ahead of this peer's clock another's may be. Later entries wait, so nobody can play the future. */
const CLOCK_LEAD_MS = 1000

/** What one peer knows of one turf war, whether it plays or watches: the sum of its seats' logs. */
export class TurfState {
  readonly board: Board
  readonly seats: readonly TurfSeat[]
  readonly own: TurfSeat | null
  readonly bell: Bell
  /** In the order that the board took them. */
  readonly deeds: Deed[] = []
  /** The same in the order of their times, with no death before its attack. */
  readonly course: TurfEvent[] = []
  /** Each death in the course, with its attack. */
  readonly attacks = new Map<TurfEvent, TurfEvent>()
  private readonly listeners: ((now: number, deed: Deed) => void)[] = []

  constructor(readonly setup: Setup) {
    const { seed, seats, terms, own } = setup
    this.board = new Board({ seed, seconds: terms.seconds, sides: seats.map((seat) => seat.species) })
    this.seats = seats.map((seat) => ({
      ...seat,
      log: new SeatLog(seat.index, this.board),
      absent: false,
      absentAtBell: false,
    }))
    this.own = own && this.seats[own.index]!
    this.bell = new Bell(
      setup,
      this.seats.map(({ log }) => log),
      this.board.endsAt,
    )
  }

  /** `listener` is told of each change to the board. */
  follow(listener: (now: number, deed: Deed) => void): void {
    this.listeners.push(listener)
  }

  /** The match's time, from 0 to the bell. */
  clock(now: number): number {
    return Math.max(0, Math.min(this.setup.clock.elapsed(now), this.bell.at))
  }

  /** Those of a side who sat down as people. */
  people(side: Side): TurfSeat[] {
    return this.seats.filter(({ species, bot }) => species === side && !bot)
  }

  /** Those who must be able to hit a side, for it to score: the enemy's people while any play, and otherwise its bots. */
  witnessesAgainst(side: Side): TurfSeat[] {
    const playing = this.seats.filter(({ species, log }) => species === otherSide(side) && !log.closed)
    const people = playing.filter(({ bot, log }) => !bot && log.leftAt === null)
    return (people.length > 0 ? people : playing).filter(({ absent }) => !absent)
  }

  /** When an entry that is in hand may be read. */
  get reviewAt(): number {
    const { clock } = this.setup
    return clock.timeOf(
      Math.min(...this.seats.map((seat) => this.nextAt(seat))) - CLOCK_LEAD_MS * clock.tempo,
    )
  }

  /** Reads what has come to hand, the earliest first, and brings the absences up to date. */
  review(now: number): void {
    const { contact } = this.setup
    while (now >= this.reviewAt) {
      const { log, index } = this.seats.reduce((first, seat) =>
        this.nextAt(seat) < this.nextAt(first) ? seat : first,
      )
      const attack = log.next!.type === 'died' ? this.attackAnswered(index, log.next!) : undefined
      const deed = log.readNext(log.next!.type === 'died' && !attack)
      if (deed) this.take(now, { ...deed, attack })
    }
    const rung = this.bell.review(now)
    const goesOn = this.seats.some(
      ({ bot, log }) =>
        !bot && !log.closed && log.leftAt === null && contact.lostSince(now, log.keeper.seat) === null,
    )
    for (const seat of this.seats) {
      const { closed, keeper } = seat.log
      // After the bell only those who never finished are off the map, so that every screen ends alike.
      if (rung && closed && !seat.absent) continue
      const absent = closed
        ? closed.type === 'left' || (closed.at < this.board.endsAt && goesOn)
        : contact.lostSince(now, keeper.seat) !== null
      if (!rung) seat.absentAtBell = absent
      if (absent === seat.absent) continue
      seat.absent = absent
      const event = {
        type: absent ? 'vanished' : 'reappeared',
        seat: seat.index,
        at: this.clock(now),
      } as const
      if (closed?.type !== 'left') this.take(now, { event, victims: 0, number: -1 })
    }
  }

  /** A death waits until the attack that it names has been read. */
  private nextAt({ log: { next } }: TurfSeat): number {
    const killer = next?.type === 'died' ? this.seats[next.subject]?.log : undefined
    return !next || (killer && !killer.closed && killer.count <= next.further) ? Infinity : next.at
  }

  private attackAnswered(victim: number, { subject, further }: LogEntry): Deed | undefined {
    const attack = this.deeds.findLast(({ event, number }) => event.seat === subject && number === further)
    const used = this.deeds.some((deed) => deed.attack === attack && deed.event.seat === victim)
    return attack && attack.victims & (1 << victim) && !used ? attack : undefined
  }

  private take(now: number, deed: Deed): void {
    const { event, attack } = deed
    const filed = attack ? { ...event, at: Math.max(event.at, attack.event.at) } : event
    if (attack) this.attacks.set(filed, attack.event)
    this.course.splice(this.course.findLastIndex(({ at }) => at <= filed.at) + 1, 0, filed)
    this.board.apply(event)
    this.deeds.push(deed)
    for (const listener of this.listeners) listener(now, deed)
  }
}
