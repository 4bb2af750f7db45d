import type { MatchSummary } from '../../../lan/records/summary'
import type { LanNews, PlayView } from '../../../lan/lan-view'
import type { TurfHistory } from '../../../lan/peers/match-history'
import type { Relay } from '../../../lan/peers/relay'
import type { PeerContext } from '../../../lan/peers/peer-context'
import type { LogRun, PeerState, TurfStart } from '../../../lan/wire/messages'
import type { Signed } from '../../../lan/wire/packet'
import { LogExchange } from './log-exchange'
import { TurfMatchNews } from './news'
import { turfHistoryOf, turfSummaryOf } from './report'
import { TurfMatch } from './turf-match'
import { TurfPlayer } from './turf-player'
import { turfView } from './view'

/** One peer's part in a turf war: what it knows, its own player, and the packets that concern them. */
export class TurfGame {
  readonly game = 'turf'
  readonly match: TurfMatch
  /** Null for a watcher. */
  readonly player: TurfPlayer | null
  private readonly exchange: LogExchange

  constructor(
    now: number,
    id: string,
    start: Signed<TurfStart> & { countdownAt: number },
    context: PeerContext,
    relay: Relay,
  ) {
    const match = (this.match = new TurfMatch(id, start, context.id, now))
    this.player = match.own && new TurfPlayer(match, match.own, context, relay)
    this.exchange = new LogExchange(match, this.player, relay, context.keys)
  }

  /** For a goodbye. */
  get lastRecord(): Uint8Array | null {
    return this.match.own?.log.lastRun?.bytes ?? null
  }

  putOnShow(now: number, tell: (news: LanNews) => void): TurfMatchNews {
    return new TurfMatchNews(now, this.match, tell)
  }

  putAway(now: number): void {
    this.player?.leave(now)
    this.match.moveOn(now)
  }

  readyAgain(now: number): void {
    this.match.moveOn(now)
  }

  /** One who slept was only off the map, and plays on. */
  overslept(): void {}

  /** Whether there is anything to act on, or null if the sender does not show this match. */
  hearState(now: number, sender: string, { extras }: PeerState): boolean | null {
    const progress = extras.turfProgress?.find((held) => held.match === this.match.id)
    if (!progress) return null
    const missed = this.match.hear(now, sender)
    return this.exchange.hearProgress(now, progress) || missed
  }

  hearRun(run: Signed<LogRun>): void {
    this.exchange.hearRun(run)
  }

  step(now: number): void {
    this.match.review(now)
    this.player?.step(now)
  }

  view(now: number): PlayView {
    return turfView(now, this.match, this.player)
  }

  summary(now: number): MatchSummary | null {
    return turfSummaryOf(now, this.match)
  }

  history(): TurfHistory {
    return turfHistoryOf(this.match)
  }
}
