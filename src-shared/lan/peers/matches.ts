import type { MatchHistory } from './match-history'
import { ClassicGame } from '../../games/wumpi/match/classic-game'
import { Relay } from './relay'
import type { PeerContext } from './peer-context'
import { TurfGame } from '../../games/turf/match/turf-game'
import { LIMITS, TIMING } from '../wire/limits'
import type { Body, Kill, PeerState, Progress, Start, TurfProgress, TurfStart } from '../wire/messages'
import { readRecord, type Signed } from '../wire/packet'

/** Each kind of match has the same members, bar those for its own packets. The lobby asks nothing else of it. */
export type KnownMatch = ClassicGame | TurfGame

/** The last few matches that a peer played or watched. It hands each packet to the one that it concerns. */
export class Matches {
  readonly relay: Relay
  private readonly known = new Map<string, KnownMatch>()
  private shown: KnownMatch | null = null
  private wokeAt = -Infinity

  constructor(private readonly context: PeerContext) {
    this.relay = new Relay(context)
  }

  /** The one on show. */
  get current(): KnownMatch | null {
    return this.shown
  }

  get(id: string): KnownMatch | undefined {
    return this.known.get(id)
  }

  /** A final match needs nothing more from anyone, so it is not announced. */
  get unfinished(): { classic: Progress[]; turf: TurfProgress[] } {
    const [classic, turf]: [Progress[], TurfProgress[]] = [[], []]
    for (const known of this.known.values()) {
      if (known.match.result?.final) continue
      if (known.game === 'turf') turf.push(known.match.progress)
      else classic.push(known.match.progress)
    }
    return { classic, turf: turf.slice(-LIMITS.turfWars) }
  }

  /** The last that this peer signed of any match, for its goodbye. */
  get lastRecord(): Uint8Array | null {
    return [...this.known.values()].findLast((known) => known.lastRecord)?.lastRecord ?? null
  }

  history(now: number, id?: string): MatchHistory | null {
    const known = id === undefined ? this.shown : this.known.get(id)
    if (!known) return null
    const { match } = known
    return {
      id: match.id,
      seats: match.seats.map(({ id, label, species, bot }) => ({ id, label, species, bot })),
      own: match.own?.index ?? null,
      clock: Math.max(0, match.clock(now)),
      result: known.view(now).result,
      ...known.history(),
    }
  }

  learn(now: number, id: string, start: Signed<Start | TurfStart>, age: number): KnownMatch {
    const { context, relay } = this
    const { body } = start
    const dated = { ...start, countdownAt: now - age }
    const known =
      'seconds' in body
        ? new TurfGame(now, id, { ...dated, body }, context, relay)
        : new ClassicGame(now, id, { ...dated, body }, context, relay)
    for (const seat of body.seats)
      if (context.roster.hasDeparted(seat.id)) known.match.hearGoodbye(now, seat.id)
    this.known.set(id, known)
    if (this.known.size > LIMITS.matches) {
      const oldest = [...this.known.values()].find((old) => old !== this.shown)!
      oldest.player?.leave(now)
      this.known.delete(oldest.match.id)
    }
    return known
  }

  /** Puts a match on show, or none, and leaves the one that was. */
  show(now: number, known: KnownMatch | null): void {
    const old = this.shown
    this.shown = known
    if (old !== known) old?.putAway(now)
  }

  leaveAll(now: number): void {
    for (const { player } of this.known.values()) player?.leave(now)
  }

  /** Returns whether the state leaves anything to act on. */
  hearState(now: number, sender: string, state: PeerState): boolean {
    const timely = now > this.wokeAt + TIMING.nap
    let stirring = false
    for (const known of this.known.values()) {
      const heard = known.hearState(now, sender, state, timely)
      if (heard) stirring = true
      if (heard !== null) continue
      const { match } = known
      const listed = state.tickets.length > 0 && state.tickets.includes(match.seatOf(sender)?.ticket ?? -1)
      if (listed || state.place?.wants === match.id) this.relay.offer(now, match.start)
    }
    return stirring || this.relay.wakeAt < Infinity
  }

  /** Returns whether it belongs to a match that this peer knows. */
  hearKill(now: number, sender: string, kill: Kill): boolean {
    const known = this.known.get(kill.match)
    if (known?.game === 'classic') known.hearKill(now, sender, kill)
    return known !== undefined
  }

  /** Returns whether it answers an attack of this peer's. */
  hearMiss(sender: string, { match, attacker, attack }: Body<'miss'>): boolean {
    const known = this.known.get(match)
    const victim = known?.match.seatOf(sender)
    if (!victim || known?.match.own?.index !== attacker) return false
    known.player!.missed(victim, attack)
    return true
  }

  /** Returns whether it belongs to a match that this peer knows. */
  hearRecord(now: number, bytes: Uint8Array): boolean {
    const ending = readRecord('ending-record', bytes)
    const run = ending ? null : readRecord('log-record', bytes)
    const known = this.known.get((ending ?? run)?.body.match ?? '')
    if (ending && known?.game === 'classic') known.hearEnding(now, ending)
    if (run && known?.game === 'turf') known.hearRun(run)
    return known !== undefined
  }

  hearGoodbye(now: number, sender: string): void {
    for (const { match } of this.known.values()) match.hearGoodbye(now, sender)
  }

  slept(now: number, time: number): void {
    this.wokeAt = now
    for (const { match } of this.known.values()) match.excuse(time)
    if (time > TIMING.silence) this.shown?.overslept(now - time)
  }

  step(now: number): void {
    for (const known of this.known.values()) known.step(now)
    this.relay.step(now)
  }

  wakeAt(now: number): number {
    let at = this.relay.wakeAt
    for (const { match, player } of this.known.values()) {
      at = Math.min(at, match.reviewAt, player?.wakeAt(now) ?? Infinity)
    }
    return at
  }
}
