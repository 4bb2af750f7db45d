import QuickLRU from 'quick-lru'
import { TIMING } from '../../../lan/wire/limits'
import type { Signed } from '../../../lan/wire/packet'
import type { TurfPlayer } from './player'
import type { TurfState } from './state'
import { WAITS, type LogRun } from './wire'

const MOST_RUNS_AT_ONCE = 12

/** Takes in the other seats' entries, and fills the gaps that other peers show. */
export class LogExchange {
  /** When each gap was first seen, by its seat and its start. */
  private readonly gaps = new QuickLRU<string, number>({ maxSize: 64 })

  constructor(
    private readonly match: TurfState,
    /** By seat, those that this peer plays or has played. */
    private readonly players: ReadonlyMap<number, TurfPlayer>,
  ) {}

  hearRun(run: Signed<LogRun>, signer: number): void {
    const { seats, setup } = this.match
    const log = seats[run.body.seat]?.log
    if (!log?.isExtendedBy(run.body, signer) || signer === setup.own?.index) setup.relay.withdraw(run.bytes)
    else if (setup.isAuthentic(run)) log.extend(run)
  }

  /** A seat fills its own gaps best, with one new run. The others step in if it does not. Returns whether there are any. */
  hearProgress(now: number, held: readonly number[]): boolean {
    const { match } = this
    const { clock, contact, relay, own } = match.setup
    let lacking = false
    for (const seat of match.seats) {
      const count = held[seat.index] ?? Infinity
      const next = seat.log.entries[count]
      if (!next || now < clock.timeOf(next.at) + TIMING.relayGap) continue
      lacking = true
      const { keeper } = seat.log
      if (keeper.seat === own?.index && count >= keeper.from) {
        this.players.get(seat.index)!.writer.owe(now, count)
        continue
      }
      const gap = `${seat.index} ${count}`
      if (!this.gaps.has(gap)) this.gaps.set(gap, now)
      const silent = contact.isSilent(now, keeper.seat)
      if (!silent && now < this.gaps.get(gap)! + WAITS.standIn) continue
      for (const run of seat.log.runsAfter(count).slice(0, MOST_RUNS_AT_ONCE)) relay.offer(now, run, true)
    }
    return lacking
  }
}
