import type { MatchSummary } from '../../../lan/records/summary'
import type { LanNews, PlayView } from '../../../lan/lan-view'
import type { ClassicHistory } from '../../../lan/peers/match-history'
import type { PeerContext } from '../../../lan/peers/peer-context'
import type { Ending, Kill, PeerState, Start } from '../../../lan/wire/messages'
import { isAuthentic, writeRecord, type Signed } from '../../../lan/wire/packet'
import { Match } from './match'
import { MatchNews } from './news'
import { Player } from './player'
import type { Relay } from '../../../lan/peers/relay'
import { historyOf, summaryOf } from './report'
import { holdsEnding, type Seat } from './seat'
import { classicView } from './view'

/** One peer's part in a match of last one standing: what it knows, its own player, and the packets that concern them. */
export class ClassicGame {
  readonly game = 'classic'
  readonly match: Match
  /** Null for a watcher. */
  readonly player: Player | null
  private onShow = false

  constructor(
    now: number,
    id: string,
    start: Signed<Start> & { countdownAt: number },
    private readonly context: PeerContext,
    private readonly relay: Relay,
  ) {
    const { roster } = context
    const hearsAnyoneBut = (seats: readonly Seat[]) =>
      [...roster.all()].some(
        (peer) => !peer.local && !peer.outOfContact && !seats.some(({ id }) => id === peer.id),
      )
    // The record can only call a medium bot easy.
    const seats = start.body.seats.map((seat) =>
      seat.bot && roster.stateOf(seat.id)?.bot === 'medium' ? { ...seat, bot: 'medium' as const } : seat,
    )
    const match = new Match(
      id,
      { ...start, body: { ...start.body, seats } },
      { id: context.id, hearsAnyoneBut },
      now,
    )
    const { own } = match
    this.match = match
    this.player =
      own &&
      new Player(now, match, own, context, (at, ending) => {
        const record = writeRecord(context.signer, 'ending-record', ending)
        this.hold(at, own, record)
        relay.publish(at, record)
        // Once more, since its killers are waiting for it.
        relay.offer(at, record)
      })
  }

  /** For a goodbye. */
  get lastRecord(): Uint8Array | null {
    return this.match.own?.ending?.bytes ?? null
  }

  putOnShow(now: number, tell: (news: LanNews) => void): MatchNews {
    this.onShow = true
    return new MatchNews(now, this.match, tell)
  }

  putAway(now: number): void {
    this.onShow = false
    this.match.moveOn(now)
    // The winner of a walkover signs nothing yet, so that it can sign a victory if the missing endings turn up.
    if (!this.match.result?.walkover || !this.player?.active) this.player?.leave(now)
  }

  /** Its player is ready for the next. Only the winner's word ends the wait for the missing. */
  readyAgain(now: number): void {
    const { own, result } = this.match
    if (own && result?.winner === own) this.match.moveOn(now)
  }

  /** The others have counted out a peer that slept for longer than they wait. */
  overslept(fellAsleepAt: number): void {
    if (!this.match.result?.walkover) this.player?.leave(fellAsleepAt)
  }

  /** Whether there is anything to act on, or null if the sender does not show this match. */
  hearState(now: number, sender: string, state: PeerState, timely: boolean): boolean | null {
    const { match } = this
    const progress = state.unfinished.find((held) => held.match === match.id)
    if (!progress) return null
    for (const seat of match.seats) {
      if (seat.ending && !holdsEnding(progress.endings, seat)) this.relay.offer(now, seat.ending)
    }
    return match.hear(now, sender, state, progress, timely)
  }

  hearKill(now: number, sender: string, kill: Kill): void {
    const { match } = this
    const { own } = match
    const attacker = match.seatOf(sender)
    if (!attacker) return
    match.hearAttack(now, attacker, kill)
    if (!own || !kill.victims.some(({ seat }) => seat === own.index)) return
    if (own.ending) this.relay.offer(now, own.ending)
    else this.player!.attacked(now, attacker, kill)
  }

  hearEnding(now: number, ending: Signed<Ending>): void {
    const { match } = this
    const seat = match.seatOf(ending.signer)
    if (!seat || seat === match.own) return
    if (seat.ending) return this.relay.withdraw(ending.bytes)
    const { killers, species, cause } = ending.body
    // A true victor holds this peer's obituary.
    if (cause === null && match.own && !match.own.ending?.body.cause) return
    const fits =
      species === seat.species && killers.every((killer) => killer !== seat.index && match.seats[killer])
    if (!fits || !isAuthentic(ending.bytes, this.context.keys)) return
    this.hold(now, seat, ending)
    this.player?.hearEnding(now, seat)
  }

  step(now: number): void {
    const { match, player } = this
    match.review(now)
    player?.step(now)
    const own = player?.announcement
    if (own) match.sight(now, match.own!, own)
    else match.review(now)
  }

  view(now: number): PlayView {
    return classicView(now, this.match, this.player)
  }

  summary(now: number): MatchSummary | null {
    return summaryOf(now, this.match)
  }

  history(): ClassicHistory {
    return historyOf(this.match, this.player)
  }

  private hold(now: number, seat: Seat, ending: Signed<Ending>): void {
    const { match } = this
    const { cause, killers } = ending.body
    match.holdEnding(now, seat, ending)
    if (!cause || !this.onShow) return
    const ids = killers.map((killer) => match.seats[killer]!.id)
    this.context.tell({
      type: 'died',
      victim: seat.id,
      cause,
      killers: ids,
      share: match.audit.shareFrom(seat),
    })
  }
}
