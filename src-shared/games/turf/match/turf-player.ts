import type { Room } from '../../../cave/cave'
import { DONE, refuse, type Refusal, type Result } from '../../../base/result'
import type { Fighter } from '../board'
import { turfMindFor, TurfPilot } from '../bots/pilot'
import { dueAt, dueEvent, giveSignal, refuseOutright, takeAction } from '../rules'
import type { TurfAction, TurfEvent } from '../terms'
import type { BotLevel } from '../../../lan/terms'
import type { PlayRequest } from '../../../lan/lan-request'
import type { Relay } from '../../../lan/peers/relay'
import type { PeerContext } from '../../../lan/peers/peer-context'
import { NOT_STARTED, OVER, REPLACED } from '../../../lan/peers/refusals'
import type { TurfDeath } from '../view'
import { TIMING } from '../../../lan/wire/limits'
import { deathIn } from './death'
import { LogWriter } from './log-writer'
import { entryOf } from './seat-log'
import type { Deed, TurfMatch, TurfSeat } from './turf-match'

type Reply = (result: Result<null>) => void

const NO_REST = refuse('cannot-rest', 'Nobody rests in a turf war. A boss collects at a shop.')

/** This peer's own fighter in a turf war: it acts, judges the attacks on it, and signs all that it does and suffers. */
export class TurfPlayer {
  private readonly fighter: Fighter
  private readonly writer: LogWriter
  private pilot: TurfPilot | null = null
  private asked: { action: TurfAction; reply: Reply } | null = null
  private unjudged: Deed[] = []
  /** Its latest attack, until a victim dies of it or all have answered. */
  private strike: { number: number; victims: number; giveUpAt: number } | null = null
  private lastMove: { from: Room; at: number } | null = null
  private wasCollecting = false
  private lastDeath: TurfDeath | null = null

  constructor(
    private readonly match: TurfMatch,
    private readonly seat: TurfSeat,
    private readonly context: PeerContext,
    relay: Relay,
  ) {
    this.fighter = match.board.fighters[seat.index]!
    this.writer = new LogWriter(match.id, seat.log, context, relay)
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
    const { dice } = this.context
    const mind = level && turfMindFor(this.fighter.side, level, board.territory, dice)
    this.pilot = mind && new TurfPilot(this.seat.index, mind, dice)
    this.pilot?.look(board, this.clock(now), null)
  }

  /** Replies once the action is taken or refused. A signal is given at once. */
  ask(now: number, request: PlayRequest, reply: Reply): void {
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
    if (!this.closed && match.elapsed(now) >= match.board.endsAt) this.close(now, 'finished')
    if (!this.refuseAll(now)) {
      for (const deed of this.unjudged) this.judge(now, deed)
      const due = dueEvent(match.board, fighter, this.clock(now), this.context.dice)
      if (due) this.write(now, due)
      this.play(now)
    }
    this.unjudged = []
    if (this.strike && (this.strike.victims === 0 || now >= this.strike.giveUpAt)) {
      this.strike = null
      if (!this.closed) this.context.tell({ type: 'missed' })
    }
    this.writer.step(now)
  }

  wakeAt(now: number): number {
    const { match, fighter } = this
    const sending = Math.min(this.writer.wakeAt, this.strike?.giveUpAt ?? Infinity)
    if (this.closed) return sending
    const acting = this.asked ? fighter.waitUntil : (this.pilot?.wakeAt ?? Infinity)
    const next = match.elapsed(now) < 0 ? 0 : Math.min(acting, dueAt(fighter), match.board.endsAt)
    return Math.min(sending, match.timeOf(next))
  }

  /** Its points stand. */
  leave(now: number): void {
    if (!this.closed) this.close(now, 'left')
  }

  missed(victim: { index: number }, number: number): void {
    if (this.strike?.number !== number) return
    this.strike.victims &= ~(1 << victim.index)
    if (this.strike.victims === 0) this.writer.attackAnswered()
  }

  /** Somebody holds only the first `count` of its entries. */
  owe(now: number, count: number): void {
    this.writer.owe(now, count)
  }

  private get closed(): boolean {
    const last = this.seat.log.entries.at(-1)?.type
    return last === 'left' || last === 'finished'
  }

  private clock(now: number): number {
    return Math.max(0, this.match.clock(now))
  }

  private refuseAll(now: number): Refusal | null {
    if (this.match.elapsed(now) < 0) return NOT_STARTED
    return this.closed || this.match.elapsed(now) >= this.match.board.endsAt ? OVER : null
  }

  private notice(now: number, deed: Deed | null): void {
    const { fighter, seat } = this
    const event = deed?.event ?? null
    if (event?.seat !== seat.index) {
      if (deed && deed.victims & (1 << seat.index)) this.unjudged.push(deed)
      if (this.wasCollecting && fighter.collecting === null)
        this.context.tell({ type: 'interrupted', room: fighter.room })
      if (event?.type === 'died' && event.killer === seat.index && this.strike) {
        if (this.strike.victims === 1 << event.seat) this.writer.attackAnswered()
        this.strike = null
      }
    }
    this.wasCollecting = fighter.collecting !== null
    if (!this.closed) this.pilot?.look(this.match.board, this.clock(now), event)
  }

  private judge(now: number, { event, number }: Deed): void {
    const { match, fighter, lastMove } = this
    const clock = this.clock(now)
    const { side } = match.board.fighters[event.seat]!
    const target =
      event.type === 'fired' ? event.flight.at(-1) : event.type === 'moved' && side === 'wumpus' && event.room
    const justLeft = lastMove !== null && lastMove.from === target && clock - lastMove.at < TIMING.dodge
    const exposed = fighter.state === 'alive' && fighter.safeUntil <= clock && side !== fighter.side
    if (exposed && (fighter.room === target || justLeft) && clock - event.at <= TIMING.staleAttack) {
      this.lastDeath = deathIn(match, fighter, event, clock)
      this.write(now, { type: 'died', seat: fighter.seat, at: clock, killer: event.seat })
      this.answer(refuse('dead', 'You are down, and back in a moment.'))
    } else if (clock - event.at <= TIMING.staleAttack) {
      this.context.send({
        operation: 'miss',
        body: { match: match.id, attacker: event.seat, attack: number },
      })
    }
  }

  private play(now: number): void {
    const { fighter, asked, pilot } = this
    const { board } = this.match
    const clock = this.clock(now)
    const thought = !asked && pilot && pilot.wakeAt <= clock ? pilot.think(board, clock) : null
    const action = asked && clock >= fighter.waitUntil ? asked.action : thought
    if (!action) return
    const deed = takeAction(board, fighter, action, clock)
    this.answer(deed.ok ? DONE : deed)
    if (!deed.ok) return
    const { event, victims } = deed.value
    if (event.type === 'moved') this.lastMove = { from: fighter.room, at: clock }
    const number = this.seat.log.entries.length
    const mask = entryOf(event, victims).victims
    if (mask !== 0) this.strike = { number, victims: mask, giveUpAt: now + TIMING.staleAttack }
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

  private close(now: number, type: 'left' | 'finished'): void {
    this.answer(OVER)
    this.writer.write(now, { type, at: this.clock(now), subject: 0, further: 0, victims: 0 })
    this.match.review(now)
  }
}
