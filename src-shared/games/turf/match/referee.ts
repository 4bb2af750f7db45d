import { FOOTING } from '../../../lan/kind/contact'
import { isSettled, SPECIES, type MatchResult } from '../../../lan/terms'
import { TIMING } from '../../../lan/wire/limits'
import { leaderOf } from '../board'
import { SIDE_TITLES } from '../story/facts'
import { otherSide, type Side } from '../terms'
import type { TurfSeat, TurfState } from './state'
import { WAITS } from './wire'

/**
 * How well a person saw the match out. One who finds the enemy's people gone claims it. Both sides of a cut do so,
 * and when they meet again the side with the better footing has it. A claim stands at its footing, plus 1.
 */
const STANDING = { gone: 0, witnessed: 1 + FOOTING.witnessed, finished: 2 + FOOTING.witnessed }

/** By then, one who is cut off knows it. */
const LEAST_PATIENCE_MS = TIMING.outOfContact + 2000

/** How long the reason for a claim holds, so that one's own can answer the enemy's when a cut mends. */
const REMEMBERED_MS = 30_000

/** Says when a turf war is over, and who has won it. */
export class Referee {
  result: MatchResult | null = null
  /** On the match's clock. */
  stoppedAt: number | null = null
  /** Whether a result was taken back, since the match had gone on elsewhere. */
  resumed = false
  private movedOn = false
  private wokeAt = -Infinity
  private claim = { strength: STANDING.witnessed, until: -Infinity }

  constructor(private readonly state: TurfState) {}

  /** Those who are left wait no longer for the missing. */
  moveOn(now: number): void {
    this.movedOn ||= !!this.result
    this.review(now)
  }

  slept(now: number, time: number): void {
    if (time > TIMING.outOfContact) this.claim = { strength: STANDING.gone, until: now + REMEMBERED_MS }
    if (time > TIMING.walkover) this.wokeAt = now
  }

  /** The entry with which a seat that this peer plays should close its log now, if it should. */
  closingFor(
    now: number,
    { species, bot, log }: TurfSeat,
  ): { type: 'finished' | 'claimed'; subject: number } | null {
    const bell = now >= this.bellAt
    const enemy = this.state.people(otherSide(species))
    const claims =
      !bot &&
      log.leftAt === null &&
      enemy.length > 0 &&
      enemy.every((seat) => this.isGone(now, seat, bell ? TIMING.silence : TIMING.walkover)) &&
      // One who has lost everybody is likely the one cut off, and may yet get back to a match that has gone on.
      (bell || enemy.every((seat) => this.isGone(now, seat, Infinity)) || !this.hasLostComrades(now, species))
    // An enemy that has signed its leaving is gone, however poor this peer's own line has been.
    const doubtful = now < this.claim.until && enemy.some((seat) => seat.log.leftAt === null)
    if (claims) return { type: 'claimed', subject: doubtful ? this.claim.strength : STANDING.witnessed }
    if (!bell && !this.result) return null
    const absent = this.state.seats.reduce(
      (mask, seat) => mask | (Number(seat.absentAtBell) << seat.index),
      0,
    )
    return { type: 'finished', subject: absent }
  }

  /** When something will change, though nothing is heard. */
  reviewAt(now: number): number {
    if (isSettled(this.result)) return Infinity
    const times = [
      this.latestAt,
      ...this.state.seats.flatMap((seat) => [
        this.goneAt(now, seat, TIMING.silence),
        this.goneAt(now, seat, TIMING.walkover),
        (this.lostSince(now, seat) ?? Infinity) + TIMING.walkover,
      ]),
      ...[0, WAITS.lastEntries, TIMING.walkover].map((wait) => this.bellAt + wait),
    ]
    return Math.min(...times.filter((at) => at > now))
  }

  review(now: number): void {
    if (this.result?.final) return
    const { seats, board } = this.state
    this.noteWitnesses(now)
    if (this.isPlayedOn(now)) {
      this.resumed ||= !!this.result
      this.result = this.stoppedAt = null
      this.movedOn = false
      return
    }
    const open = seats.filter(({ log }) => !log.closed)
    const claims = seats.flatMap(({ log }) => (log.closed?.type === 'claimed' ? log.closed.at : []))
    const called =
      claims.length > 0 && seats.every((seat) => seat.bot || this.isGone(now, seat, TIMING.silence))
    const awaited = open.some((seat) => this.lostSince(now, seat) === null)
    if (!this.result && open.length > 0 && !called && now < this.bellAt + (awaited ? WAITS.lastEntries : 0))
      return
    const final = open.length === 0
    const waitedOut = open.every(
      (seat) => now >= Math.min(this.lostSince(now, seat) ?? now, this.bellAt) + TIMING.walkover,
    )
    const settled = final || called || waitedOut || this.movedOn || isSettled(this.result)
    const forfeit = this.forfeit()
    const side = forfeit ? forfeit.winner : leaderOf(board.score)
    const outcomes = seats.map((seat) => {
      if (seat.bot ? seat.log.closed?.type === 'left' : this.standingOf(seat) === STANDING.gone) return 'lost'
      return side === null ? 'drawn' : seat.species === side ? 'won' : 'lost'
    })
    const winner = outcomes.includes('won') ? side : null
    this.result = {
      outcomes,
      side: winner && { name: winner, title: SIDE_TITLES[winner], plural: winner === 'human' },
      final,
      walkover: settled && (!final || !!forfeit),
      onMerit: !forfeit,
    }
    const lastEntry = Math.max(0, ...seats.map(({ log }) => log.entries.at(-1)?.at ?? 0))
    this.stoppedAt = called || final ? Math.min(board.latestEnd, lastEntry) : null
  }

  /**
   * Whether a person who is heard still has somebody to play against. A cut can leave this peer with a claim, or with
   * a bell, that the others never had, and then it is their match that counts.
   */
  private isPlayedOn(now: number): boolean {
    const { state } = this
    if (state.bell.finishes.length > 0 || now >= this.latestAt) return false
    const isIn = ({ log }: TurfSeat) => !log.closed && log.leftAt === null
    return SPECIES.some((side) => {
      const enemy = state.people(otherSide(side))
      const playing = state.people(side).some((seat) => isIn(seat) && this.lostSince(now, seat) === null)
      return playing && (enemy.length === 0 || enemy.some(isIn))
    })
  }

  /** Nobody's added time goes beyond it. */
  private get latestAt(): number {
    return this.state.setup.clock.timeOf(this.state.board.latestEnd) + WAITS.lastEntries
  }

  /** One who slept through it waits to hear whether the enemy has claimed the match meanwhile. */
  private get bellAt(): number {
    const { own, setup, bell } = this.state
    const enemy = own ? this.state.people(otherSide(own.species)) : []
    const at = setup.clock.timeOf(bell.at)
    const overslept = this.wokeAt >= at && enemy.length > 0 && enemy.every(({ log }) => !log.closed)
    return overslept ? this.wokeAt + TIMING.silence : at
  }

  private lostSince(now: number, { log }: TurfSeat): number | null {
    return log.closed ? null : this.state.setup.contact.lostSince(now, log.keeper.seat)
  }

  /** Whether a person has left, closed their log before the bell or with a claim, or been lost for `patience`. */
  private isGone(now: number, seat: TurfSeat, patience: number): boolean {
    const { leftAt, closed } = seat.log
    if (leftAt !== null) return true
    if (closed) return closed.type === 'claimed' || closed.at < this.state.board.endsAt
    return now >= this.goneAt(now, seat, patience)
  }

  /** Drops add up, or a leader could hide in one after another. */
  private goneAt(now: number, seat: TurfSeat, patience: number): number {
    const left = patience - this.state.setup.contact.lostBefore(seat.log.keeper.seat)
    return (this.lostSince(now, seat) ?? Infinity) + Math.max(left, LEAST_PATIENCE_MS)
  }

  private hasLostComrades(now: number, side: Side): boolean {
    const comrades = this.state
      .people(side)
      .filter((seat) => seat !== this.state.own && seat.log.leftAt === null)
    return comrades.length > 0 && comrades.every((seat) => this.lostSince(now, seat) !== null)
  }

  private noteWitnesses(now: number): void {
    const { own, setup } = this.state
    const enemy = own ? this.state.people(otherSide(own.species)) : []
    const silent = enemy.some((seat) => !this.isGone(now, seat, Infinity))
    if (!silent || !enemy.every((seat) => this.isGone(now, seat, TIMING.silence))) return
    const found = 1 + setup.contact.footingWithout([])
    this.claim = {
      strength: now < this.claim.until ? this.claim.strength : found,
      until: now + REMEMBERED_MS,
    }
  }

  /** One who has yet to be heard from, but was on the map at the bell, is taken to have finished. */
  private standingOf(seat: TurfSeat): number {
    const { leftAt, closed } = seat.log
    if (leftAt !== null) return STANDING.gone
    if (closed?.type === 'claimed') return Math.min(closed.subject, STANDING.witnessed)
    return (closed ? closed.at < this.state.board.endsAt : this.missedTheBell(seat))
      ? STANDING.gone
      : STANDING.finished
  }

  /** Peers see different things, and a latecomer nothing, so what has been signed goes before this peer's own view. */
  private missedTheBell({ index, absentAtBell }: TurfSeat): boolean {
    const { bell, seats } = this.state
    if (bell.finishes.length === 0 && !seats.some(({ log }) => log.closed?.type === 'claimed'))
      return absentAtBell
    return bell.finishes.every(({ subject }) => subject & (1 << index))
  }

  /** Null where the score decides. A side with no people of its own neither forfeits nor claims. */
  private forfeit(): { winner: Side | null } | null {
    const [police, mob] = SPECIES.map((side) =>
      Math.max(...this.state.people(side).map((seat) => this.standingOf(seat))),
    ) as [number, number]
    const [least, most] = [Math.min(police, mob), Math.max(police, mob)]
    if (
      least === -Infinity ||
      most === STANDING.gone ||
      (least > STANDING.gone && most === STANDING.finished)
    )
      return null
    return { winner: police === mob ? null : police > mob ? 'human' : 'wumpus' }
  }
}
