import { DONE, refuse, type Refusal, type Result } from '../../../base/result'
import type { Room } from '../../../cave/cave'
import { approachIn } from '../../../chase/records/timeline'
import { REPLACED } from '../../../chase/terms'
import { NOT_STARTED, OVER } from '../../../lan/kind/refusals'
import type { BotLevel } from '../../../lan/terms'
import { TIMING } from '../../../lan/wire/limits'
import type { Fighter } from '../board'
import { turfMindFor, TurfPilot } from '../bots/pilot'
import { dealStarts } from '../deal'
import { giveawayOf } from '../death'
import { dueAt, dueEvent, giveSignal, refuseOutright, takeAction } from '../rules'
import type { TurfAction, TurfEvent } from '../terms'
import type { TurfDeath, TurfNews } from '../view'
import { LogWriter } from './log-writer'
import { CLOSINGS, entryOf } from './seat-log'
import type { Deed, TurfSeat, TurfState } from './state'
import { WAITS, type LogEntry, type Setup, type TurfTypes } from './wire'

type Reply = (result: Result<null>) => void

const NO_REST = refuse('cannot-rest', 'Nobody rests in a turf war. A boss collects at a shop.')

const UNWITNESSED = refuse('no-contact', 'No shop pays while the police cannot be reached.')

/** A fighter that this peer plays, its own or one that was left to it: it acts, judges the attacks on it, and signs all that it does and suffers. */
export class TurfPlayer {
  private readonly fighter: Fighter
  readonly writer: LogWriter
  private pilot: TurfPilot | null = null
  private asked: { action: TurfAction; reply: Reply } | null = null
  private unjudged: Deed[] = []
  /** Its latest attack, until a victim dies of it or all have answered. */
  private strike: { number: number; victims: number; giveUpAt: number } | null = null
  private lastMove: { from: Room; at: number } | null = null
  private wasCollecting = false
  private lastDeath: TurfDeath | null = null
  /** When one of the police last showed that it holds the entry that `began` the latest collection. */
  private witnessedAt = -Infinity
  private began: number
  private wokeAt = -Infinity
  private readonly setup: Setup

  constructor(
    private readonly match: TurfState,
    private readonly seat: TurfSeat,
  ) {
    // For a collection that a deputy takes over, the police must have heard of the hand-over.
    this.began = seat.log.entries.length - 1
    this.setup = match.setup
    this.fighter = match.board.fighters[seat.index]!
    this.writer = new LogWriter(seat.index, seat.log, match.setup)
    match.follow((now, deed) => this.notice(now, deed))
  }

  get piloted(): boolean {
    return this.pilot !== null
  }

  get held(): TurfAction | null {
    return this.asked?.action ?? null
  }

  get striking(): boolean {
    return this.strike !== null
  }

  get death(): TurfDeath | null {
    return this.fighter.state === 'dead' ? this.lastDeath : null
  }

  handTo(now: number, level: BotLevel | null): void {
    const { board } = this.match
    const { dice } = this.setup
    const mind = level && turfMindFor(this.fighter.side, level, board.territory, dice)
    this.pilot = mind && new TurfPilot(this.seat.index, mind, dice)
    this.pilot?.look(board, this.clock(now), null)
  }

  /** Replies once the action is taken or refused. A signal is given at once. */
  ask(now: number, request: TurfTypes['action'], reply: Reply): void {
    const { board } = this.match
    const refusal = this.refuseAll(now)
    if (refusal || request.do === 'rest') return reply(refusal ?? NO_REST)
    if (request.do === 'point' || request.do === 'say') {
      const signal = giveSignal(board, this.fighter, request, this.clock(now))
      if (signal.ok) this.write(now, signal.value)
      return reply(signal.ok ? DONE : signal)
    }
    const outright = refuseOutright(board, this.fighter, request, this.clock(now))
    if (outright) return reply(outright)
    this.answer(REPLACED)
    this.asked = { action: request, reply }
    this.pilot = null
  }

  step(now: number): void {
    const { match, fighter } = this

    if (!this.refuseAll(now)) {
      for (const deed of this.unjudged) this.judge(now, deed)
      const due = dueEvent(match.board, fighter, this.clock(now), this.setup.dice)
      if (due && (due.type !== 'collected' || this.isWitnessed(now))) this.write(now, due)
      this.play(now)
    }
    this.unjudged = []
    if (this.strike && (this.strike.victims === 0 || now >= this.strike.giveUpAt)) {
      this.strike = null
      if (!this.closed) this.tell({ type: 'missed' })
    }
    this.writer.step(now)
  }

  wakeAt(now: number): number {
    const { fighter } = this
    const sending = Math.min(this.writer.wakeAt, this.strike?.giveUpAt ?? Infinity)
    if (this.refuseAll(now) === OVER) return sending
    const { clock } = this.setup
    const acting = this.asked ? fighter.waitUntil : (this.pilot?.wakeAt ?? Infinity)
    // A collection that is overdue waits for word from the police.
    const due = dueAt(fighter) > this.clock(now) ? dueAt(fighter) : Infinity
    const next = clock.elapsed(now) < 0 ? 0 : Math.min(acting, due)
    return Math.min(sending, clock.timeOf(next))
  }

  /** Its points stand. With `relieved`, the subject is the seat whose peer plays it from now on. */
  close(now: number, { type, subject }: Pick<LogEntry, 'type' | 'subject'>): void {
    if (this.closed) return
    this.answer(OVER)
    this.writer.write(now, { type, at: this.clock(now), subject, further: 0, victims: 0 })
    this.match.review(now)
  }

  /** The peer of seat `by` holds so many entries of this log. Returns whether a collection was waiting for that. */
  hearHeld(now: number, by: number, count: number): boolean {
    if (now < this.wokeAt + WAITS.witness) return false
    const witnesses = this.match.witnessesAgainst(this.fighter.side)
    if (count <= this.began || !witnesses.some(({ log }) => log.keeper.seat === by)) return false
    this.witnessedAt = now
    return this.fighter.collecting !== null
  }

  /** What is heard first on waking may have lain waiting, and does not show that the police are in reach. */
  slept(now: number, time: number): void {
    if (time > WAITS.witness) this.wokeAt = now
  }

  missed(victim: number, number: number): void {
    if (this.strike?.number !== number) return
    this.strike.victims &= ~(1 << victim)
    if (this.strike.victims === 0) this.writer.attackAnswered()
  }

  /** Whether this peer has signed its last for the seat. */
  get closed(): boolean {
    const { entries, keeper } = this.seat.log
    return keeper.seat !== this.setup.own!.index || CLOSINGS.includes(entries.at(-1)?.type)
  }

  private clock(now: number): number {
    return this.match.clock(now)
  }

  private tell(news: TurfNews): void {
    if (this.seat === this.match.own) this.setup.tell(news)
  }

  private refuseAll(now: number): Refusal | null {
    if (this.setup.clock.elapsed(now) < 0) return NOT_STARTED
    return this.closed || this.clock(now) >= this.match.bell.at ? OVER : null
  }

  /** Only one who can be hit may score, so a shop pays only while packets go both ways between him and the police. */
  private isWitnessed(now: number): boolean {
    const witnesses = this.match.witnessesAgainst(this.fighter.side)
    return (
      now <= this.witnessedAt + WAITS.witness ||
      witnesses.some(({ log }) => log.keeper.seat === this.setup.own!.index)
    )
  }

  private notice(now: number, deed: Deed): void {
    const { fighter, seat } = this
    const { event } = deed
    if (this.closed) return
    if (event.seat !== seat.index) {
      if (deed.victims & (1 << seat.index)) this.unjudged.push(deed)
      if (this.wasCollecting && fighter.collecting === null)
        this.tell({ type: 'interrupted', room: fighter.room })
      if (event.type === 'died' && event.killer === seat.index && this.strike) {
        if (this.strike.victims === 1 << event.seat) this.writer.attackAnswered()
        this.strike = null
      }
    }
    this.wasCollecting = fighter.collecting !== null
    this.pilot?.look(this.match.board, this.clock(now), event)
  }

  private judge(now: number, { event, number }: Deed): void {
    const { match, fighter, lastMove } = this
    const clock = this.clock(now)
    const { side } = match.board.fighters[event.seat]!
    const target =
      event.type === 'fired' ? event.flight.at(-1) : event.type === 'moved' && side === 'wumpus' && event.room
    const justLeft = lastMove !== null && lastMove.from === target && clock - lastMove.at < TIMING.dodge
    const exposed = fighter.state === 'alive' && fighter.safeUntil <= clock && side !== fighter.side
    if (clock - event.at > WAITS.staleAttack * this.setup.clock.tempo) return
    const fair = !match.seats[event.seat]!.absent && match.witnessesAgainst(side).length > 0
    if (exposed && fair && (fighter.room === target || justLeft)) {
      this.lastDeath = this.deathBy(event, clock)
      this.write(now, { type: 'died', seat: fighter.seat, at: clock, killer: event.seat, attack: number })
      this.answer(refuse('dead', 'You are down, and back in a moment.'))
    } else this.setup.send({ attacker: event.seat, attack: number, victim: fighter.seat })
  }

  private deathBy(attack: TurfEvent, at: number): TurfDeath {
    const { board, course } = this.match
    const start = dealStarts(board.territory, board.setup)[attack.seat]!
    const { here, nextDoor } = board.smellOf(this.fighter)
    const giveaway = giveawayOf(course, this.fighter, here + nextDoor > 0, at)
    return { at, killer: attack.seat, ...approachIn(start, course, course.indexOf(attack)), giveaway }
  }

  private play(now: number): void {
    const { fighter, asked, pilot } = this
    const { board } = this.match
    const clock = this.clock(now)
    const thought = !asked && pilot && pilot.wakeAt <= clock ? pilot.think(board, clock) : null
    const action = asked && clock >= fighter.waitUntil ? asked.action : thought
    if (!action) return
    const unwitnessed = action.do === 'collect' && this.match.witnessesAgainst(fighter.side).length === 0
    const deed = unwitnessed ? UNWITNESSED : takeAction(board, fighter, action, clock)
    this.answer(deed.ok ? DONE : deed)
    if (!deed.ok) return
    const { event, victims } = deed.value
    if (event.type === 'moved') this.lastMove = { from: fighter.room, at: clock }
    const number = this.seat.log.entries.length
    if (event.type === 'began-collecting') [this.began, this.witnessedAt] = [number, -Infinity]
    const mask = victims.reduce((all, victim) => all | (1 << victim), 0)
    if (mask !== 0) this.strike = { number, victims: mask, giveUpAt: now + WAITS.staleAttack }
    this.write(now, event, victims)
  }

  private answer(result: Result<null>): void {
    const { asked } = this
    this.asked = null
    asked?.reply(result)
  }

  private write(now: number, event: TurfEvent, victims?: number[]): void {
    this.writer.write(now, entryOf(event, victims))
    this.match.review(now)
  }
}
