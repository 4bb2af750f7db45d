import { DONE, type Refusal, type Result } from '../../../base/result'
import { shareOf } from '../attack'
import { mindFor, Pilot } from '../bots/pilot'
import { dealHazards } from '../deal'
import { Individual, type Deed } from '../individual'
import { sensesIn, type Rival } from '../senses'
import type { BotLevel, DeathCause, Sense } from '../../../lan/terms'
import type { PlayRequest } from '../../../lan/lan-request'
import type { Killing } from '../../../lan/lan-view'
import { isValidAttack, type LastMove } from './judge'
import { killingOf } from './killing'
import { TIMING } from '../../../lan/wire/limits'
import type { Match } from './match'
import type { Seat } from './seat'
import type { Ending, Kill, PeerState } from '../../../lan/wire/messages'
import { DEAD, NOT_STARTED, ONLY_TURF, OVER, PAUSED, REPLACED } from '../../../lan/peers/refusals'
import { Strikes } from './strikes'
import type { PeerContext } from '../../../lan/peers/peer-context'

/** This peer's own individual in a match: it acts, judges the attacks on it, and signs its one ending. */
export class Player {
  readonly individual: Individual
  private readonly strikes: Strikes
  private pilot: Pilot | null = null
  private reply: ((result: Result<null>) => void) | null = null
  private lastMove: LastMove | null = null
  /** From the first valid attack until the obituary. */
  private dying: { until: number; cause: DeathCause; killers: number[] } | null = null
  private readonly killings: Killing[] = []
  /** By seat, the last attack that was judged. */
  private readonly judged = new Map<number, number>()
  /** By victim, how much of its share has been taken. */
  private readonly credited = new Map<Seat, number>()

  constructor(
    now: number,
    private readonly match: Match,
    private readonly seat: Seat,
    private readonly context: PeerContext,
    private readonly publish: (now: number, ending: Ending) => void,
  ) {
    const hazards = dealHazards(seat.birth, context.dice)
    this.individual = new Individual(
      seat.birth,
      hazards,
      match.times,
      context.dice,
      Math.max(0, match.clock(now)),
    )
    this.strikes = new Strikes(context)
  }

  /** Neither ended nor collecting attackers. */
  get active(): boolean {
    return !this.seat.ending && !this.dying
  }

  get senses(): Sense[] {
    return this.seat.ending ? [] : sensesIn(this.individual.room, this.match.rivals, this.individual.hazards)
  }

  get announcement(): PeerState['individual'] {
    const { room, vitals, moves, resting } = this.individual
    return this.seat.ending ? null : { match: this.match.id, room, energy: vitals.energy, moves, resting }
  }

  /** Empty until its obituary is signed. */
  get killedBy(): readonly Killing[] {
    return this.seat.ending ? this.killings : []
  }

  get striking(): boolean {
    return this.strikes.wakeAt < Infinity
  }

  get piloted(): boolean {
    return this.pilot !== null
  }

  handTo(_now: number, level: BotLevel | null): void {
    const { dice } = this.context
    this.pilot = level && new Pilot(mindFor(this.seat.species, level, dice), this.match.times, dice)
  }

  /** Replies once the action is taken or refused. */
  ask(now: number, action: PlayRequest, reply: (result: Result<null>) => void): void {
    if (action.do === 'collect' || action.do === 'point' || action.do === 'say') return reply(ONLY_TURF)
    const refusal = this.refuseAll(now) ?? this.individual.ask(action)
    if (refusal) return reply(refusal)
    this.reply?.(REPLACED)
    this.reply = reply
    this.pilot = null
  }

  step(now: number): void {
    this.catchUp(now)
    const { match, seat } = this
    if (this.dying ? now >= this.dying.until : match.forfeit) this.leave(now)
    if (this.active && match.mayBeWon(now) && match.seats.every((other) => other.ending || other === seat))
      this.end(now, null)
    const refusal = this.refuseAll(now)
    if (!refusal) this.play(now)
    else if (this.individual.held) this.answer(refusal)
    this.strikes.step(now)
  }

  wakeAt(now: number): number {
    const { match, individual, pilot, dying, strikes } = this
    if (!this.active) return Math.min(dying?.until ?? Infinity, strikes.wakeAt)
    const next = Math.min(individual.nextChange(match.dawnAt), pilot?.wakeAt ?? Infinity)
    return Math.min(match.timeOf(match.clock(now) < 0 ? 0 : next), strikes.wakeAt)
  }

  /** Ends now: as the victim of those collected so far, or else as one who left. */
  leave(now: number): void {
    if (!this.seat.ending) this.end(now, this.dying?.cause ?? 'left', this.dying?.killers)
  }

  attacked(now: number, attacker: Seat, kill: Kill): void {
    const target = kill.victims.find(({ seat }) => seat === this.seat.index)
    this.catchUp(now)
    if (!target || this.seat.ending || this.dying?.killers.includes(attacker.index)) return
    const { match, individual: victim, lastMove } = this
    const elapsed = match.elapsed(now)
    const unjudged = kill.attack > (this.judged.get(attacker.index) ?? -1)
    if (unjudged) this.judged.set(attacker.index, kill.attack)
    if (
      unjudged &&
      elapsed >= 0 &&
      isValidAttack({ match, elapsed, attacker, kill, target, victim, lastMove })
    ) {
      const cause = attacker.species === 'human' ? 'shot' : 'eaten'
      this.dying ??= { until: now + TIMING.collect, cause, killers: [] }
      this.dying.killers.push(attacker.index)
      this.killings.push(killingOf(attacker, kill, { room: target.room, resting: victim.resting }))
    } else {
      const body = { match: match.id, attacker: attacker.index, attack: kill.attack }
      this.context.send({ operation: 'miss', body })
    }
  }

  missed(victim: { index: number }, attack: number): void {
    this.strikes.answered(victim.index, false, attack)
  }

  /** Called once for each other seat, on first holding its ending. */
  hearEnding(now: number, ended: Seat): void {
    const named = ended.ending!.body.killers.includes(this.seat.index)
    this.strikes.answered(ended.index, named)
    this.catchUp(now)
    if (!this.active) return
    const { audit } = this.match
    if (named) {
      this.credited.set(ended, 0)
      this.context.tell({ type: 'credited', victim: ended.id, share: audit.shareFrom(ended) })
    }
    // What a victim had won from another is believed only once that ending is in hand too.
    for (const [victim, taken] of this.credited) {
      const share = Math.max(taken, audit.shareFrom(victim))
      this.individual.vitals.win(share - taken)
      this.credited.set(victim, share)
    }
  }

  private catchUp(now: number): void {
    if (!this.active) return
    this.individual.advance(this.match.clock(now), this.match.dawnAt)
    if (this.individual.fate) this.end(now, this.individual.fate)
  }

  private refuseAll(now: number): Refusal | null {
    if (this.dying || this.seat.ending?.body.cause) return DEAD
    if (this.seat.ending || this.match.settled) return OVER
    if (this.match.result) return PAUSED
    return this.match.clock(now) < 0 ? NOT_STARTED : null
  }

  private play(now: number): void {
    const { individual, match, pilot } = this
    const clock = match.clock(now)
    const { rivals, dawnAt } = match
    const deed = pilot ? pilot.fly(individual, clock, rivals, dawnAt) : individual.act(clock, rivals)
    if (!deed) return
    this.answer(deed.ok ? DONE : deed)
    if (deed.ok) this.report(now, deed.value)
    if (individual.fate) this.end(now, individual.fate)
  }

  /** Tells the player and the victims what an action did. */
  private report(now: number, deed: Deed): void {
    const { tell } = this.context
    if (deed.type === 'rested') return tell(deed)
    if (deed.type === 'fired') {
      const { flight, struck } = deed
      tell({ type: 'fired', from: this.individual.room, flight, struck: struck !== null })
      this.match.noteAttack(now, this.seat, `${now}`, { room: this.individual.room, flight })
      if (struck && struck !== 'self') this.strike(now, [struck], flight)
      return
    }
    const { from, room, rides, prey } = deed
    this.lastMove = { from, at: this.match.elapsed(now) }
    tell({ type: 'moved', from, room })
    for (const dropped of rides) tell({ type: 'carried', room: dropped })
    if (prey.length === 0) return
    tell({ type: 'pounced', room })
    this.match.noteAttack(now, this.seat, `${now}`, { room, flight: [] })
    this.strike(now, prey, [])
  }

  private strike(now: number, prey: Rival[], flight: number[]): void {
    const { species, room, moves, vitals } = this.individual
    const victims = prey.map((rival) => ({ seat: rival.seat, room: rival.room, moves: rival.moves }))
    const attacker = { label: this.seat.label, species, room, energy: vitals.energy, moves }
    this.strikes.begin(now, { ...attacker, match: this.match.id, flight, victims })
  }

  private answer(result: Result<null>): void {
    this.individual.dropHeld()
    this.reply?.(result)
    this.reply = null
  }

  private end(now: number, cause: DeathCause | null, killers: number[] = []): void {
    const { vitals, species, room } = this.individual
    if (cause) vitals.loseAll()
    this.dying = null
    this.answer(cause ? DEAD : OVER)
    this.publish(now, {
      match: this.match.id,
      label: this.seat.label,
      species,
      room,
      cause,
      killers: killers.toSorted(),
      share: shareOf(vitals.ledger.lost, killers.length),
      attacks: this.strikes.count,
      clock: Math.max(0, Math.round(this.match.clock(now))),
      ledger: { ...vitals.ledger },
    })
  }
}
