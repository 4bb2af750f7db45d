import { DONE, refuse, type Refusal, type Result } from '../../../base/result'
import { nextMark } from '../../../cave/marks'
import type { Hazard } from '../../../cave/terms'
import { REPLACED, type DeathCause, type Sense } from '../../../chase/terms'
import { NOT_STARTED, OVER } from '../../../lan/kind/refusals'
import type { BotLevel } from '../../../lan/terms'
import { refuseRoom } from '../../../words/refusals'
import { shareOf } from '../attack'
import { mindFor, Pilot } from '../bots/pilot'
import { dealHazards } from '../deal'
import { DISTRICT } from '../district'
import { Individual, type Deed } from '../individual'
import { sensesIn, type Rival } from '../senses'
import { NO_NOTES, type Killing, type WumpiAction } from '../view'
import { isValidAttack, type LastMove } from './judge'
import { killingOf } from './killing'
import type { Seat } from './seat'
import type { WumpiState } from './state'
import { Strikes } from './strikes'
import { lastSteps, WAITS, type Ending, type Kill, type Progress, type Setup, type Step } from './wire'

const DEAD = refuse('dead', 'You are dead. You may watch to the end, or leave for another table.')
const PAUSED = refuse('match-over', 'The match has stopped, since the other players are out of contact.')

/** This peer's own individual in a match: it acts, judges the attacks on it, and signs its one ending. */
export class Player {
  readonly individual: Individual
  readonly trail: Step[] = []
  notes = NO_NOTES
  kills = 0
  private readonly strikes: Strikes
  private pilot: Pilot | null = null
  private reply: ((result: Result<null>) => void) | null = null
  private lastMove: LastMove | null = null
  /** From the first valid attack until the obituary. `killers` has each one's attack, by seat. */
  private dying: { until: number; cause: DeathCause; killers: Map<number, number> } | null = null
  private readonly killings: Killing[] = []
  /** By seat, the last attack that was judged. */
  private readonly judged = new Map<number, number>()
  /** By victim, how much of its share has been taken. */
  private readonly credited = new Map<Seat, number>()

  constructor(
    now: number,
    private readonly match: WumpiState,
    private readonly seat: Seat,
    private readonly setup: Setup,
    private readonly publish: (now: number, ending: Ending) => void,
  ) {
    const hazards = dealHazards(seat.birth, setup.dice)
    this.individual = new Individual(
      seat.birth,
      hazards,
      match.times,
      setup.dice,
      Math.max(0, match.clock(now)),
    )
    this.strikes = new Strikes(setup)
  }

  /** Neither ended nor collecting attackers. */
  get active(): boolean {
    return !this.seat.ending && !this.dying
  }

  get senses(): Sense[] {
    return this.seat.ending ? [] : sensesIn(this.individual.room, this.match.rivals, this.individual.hazards)
  }

  get announcement(): Progress['individual'] {
    const { room, vitals, moves, resting } = this.individual
    return this.seat.ending ? null : { room, energy: vitals.energy, moves, resting }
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

  handTo(level: BotLevel | null): void {
    const { dice } = this.setup
    this.pilot = level && new Pilot(mindFor(this.seat.species, level, dice), this.match.times, dice)
  }

  /** Replies once the action is taken or refused. */
  ask(now: number, action: WumpiAction, reply: (result: Result<null>) => void): void {
    if (action.do === 'mark') return reply(this.mark(action))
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
    if (!refusal) this.noteRoom()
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
    if (!target || this.seat.ending || this.dying?.killers.has(attacker.index)) return
    const { match, individual: victim, lastMove } = this
    const elapsed = match.elapsed(now)
    const unjudged = kill.attack > (this.judged.get(attacker.index) ?? -1)
    if (unjudged) this.judged.set(attacker.index, kill.attack)
    if (
      unjudged &&
      elapsed >= 0 &&
      // One who cannot be hit may not hit.
      !this.setup.contact.isDeaf(now, attacker.index) &&
      isValidAttack({ match, elapsed, attacker, kill, target, victim, lastMove })
    ) {
      const cause = attacker.species === 'human' ? 'shot' : 'eaten'
      this.dying ??= { until: now + WAITS.collect, cause, killers: new Map() }
      this.dying.killers.set(attacker.index, kill.attack)
      this.killings.push(killingOf(attacker, kill, { room: target.room, resting: victim.resting }))
    } else {
      this.setup.send({ type: 'miss', attacker: attacker.index, attack: kill.attack })
    }
  }

  missed(victim: { index: number }, attack: number): void {
    this.strikes.answered(victim.index, false, attack)
  }

  /** Called once for each other seat, on first holding its ending. */
  hearEnding(now: number, ended: Seat): void {
    const { killers, blows } = ended.ending!.body
    const claimed = killers.includes(this.seat.index)
    const named = this.strikes.wasMade(ended.index, blows[killers.indexOf(this.seat.index)])
    if (claimed && !named) this.match.audit.doubt(ended, 'death')
    this.kills += Number(named)
    this.strikes.answered(ended.index, named)
    this.catchUp(now)
    if (!this.active) return
    const { audit } = this.match
    if (named) {
      this.credited.set(ended, 0)
      this.setup.tell({ type: 'credited', victim: ended.id, share: audit.shareFrom(ended) })
    }
    // What a victim had won from another is believed only once that ending is in hand too.
    for (const [victim, taken] of this.credited) {
      const share = Math.max(taken, audit.shareFrom(victim))
      this.individual.vitals.win(share - taken)
      this.credited.set(victim, share)
    }
  }

  private mark({ room, mark }: Extract<WumpiAction, { do: 'mark' }>): Result<null> {
    const refusal = refuseRoom(DISTRICT, room)
    if (refusal) return refusal
    const { [room]: old, ...others } = this.notes.marks
    const next = mark === undefined ? nextMark(old) : mark
    this.notes = { ...this.notes, marks: next ? { ...others, [room]: next } : others }
    return DONE
  }

  private noteRoom(): void {
    const { notes, individual } = this
    if (individual.room in notes.visited || !this.active) return
    const near = this.senses.flatMap(({ kind }): Hazard[] =>
      kind === 'pit' ? ['pit'] : kind === 'wombat' ? ['bats'] : [],
    )
    this.notes = { ...notes, visited: { ...notes.visited, [individual.room]: near } }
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
    const { tell } = this.setup
    if (deed.type === 'rested') return tell(deed)
    const at = this.match.clock(now)
    if (deed.type === 'fired') {
      const { flight, struck } = deed
      const { room } = this.individual
      tell({ type: 'fired', from: room, flight, struck: struck !== null })
      this.trail.push({
        at,
        room,
        flight,
        attack: this.strike(now, struck && struck !== 'self' ? [struck] : [], flight),
      })
      return
    }
    const { from, room, rides, prey } = deed
    this.lastMove = { from, at: this.match.elapsed(now) }
    tell({ type: 'moved', from, room })
    if (prey.length > 0) tell({ type: 'pounced', room })
    this.trail.push({ at, room, flight: [], attack: this.strike(now, prey, []) })
    this.notes = { ...this.notes, moves: this.notes.moves + 1 }
    for (const dropped of rides) {
      tell({ type: 'carried', room: dropped })
      this.mark({ do: 'mark', room: this.trail.at(-1)!.room, mark: 'bats' })
      this.trail.push({ at, room: dropped, flight: [], attack: 0 })
    }
  }

  /** Returns the attack's number, or 0 with no prey. */
  private strike(now: number, prey: Rival[], flight: number[]): number {
    if (prey.length === 0) return 0
    const { room, moves, vitals } = this.individual
    const victims = prey.map((rival) => ({ seat: rival.seat, room: rival.room, moves: rival.moves }))
    this.strikes.begin(now, { room, energy: vitals.energy, moves, flight, victims })
    return this.strikes.count
  }

  private answer(result: Result<null>): void {
    this.individual.dropHeld()
    this.reply?.(result)
    this.reply = null
  }

  private end(now: number, cause: DeathCause | null, blows = new Map<number, number>()): void {
    const { vitals, room } = this.individual
    const killers = [...blows.keys()].sort()
    const trail = lastSteps(this.trail)
    if (cause) vitals.loseAll()
    this.dying = null
    this.answer(cause ? DEAD : OVER)
    this.publish(now, {
      room,
      cause,
      killers,
      blows: killers.map((killer) => blows.get(killer)!),
      share: shareOf(vitals.ledger.lost, killers.length),
      attacks: this.strikes.count,
      clock: Math.max(0, Math.round(this.match.clock(now))),
      ledger: { ...vitals.ledger },
      trail,
      whole: trail.length === this.trail.length,
    })
  }
}
