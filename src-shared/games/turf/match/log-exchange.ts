import QuickLRU from 'quick-lru'
import type { Relay } from '../../../lan/peers/relay'
import { TIMING } from '../../../lan/wire/limits'
import type { LogRun, TurfProgress } from '../../../lan/wire/messages'
import { isAuthentic, type Keys, type Signed } from '../../../lan/wire/packet'
import type { TurfMatch } from './turf-match'
import type { TurfPlayer } from './turf-player'

const MOST_RUNS_AT_ONCE = 12

/** Takes in the other seats' entries, and fills the gaps that other peers show. */
export class LogExchange {
  /** When each gap was first seen, by its seat and its start. */
  private readonly gaps = new QuickLRU<string, number>({ maxSize: 64 })

  constructor(
    private readonly match: TurfMatch,
    private readonly player: TurfPlayer | null,
    private readonly relay: Relay,
    private readonly keys: Keys,
  ) {}

  hearRun(run: Signed<LogRun>): void {
    const seat = this.match.seatOf(run.signer)
    if (!seat || seat === this.match.own) return
    if (!seat.log.isExtendedBy(run.body)) this.relay.withdraw(run.bytes)
    else if (isAuthentic(run.bytes, this.keys)) seat.log.extend(run)
  }

  /** A seat fills its own gaps best, with one new run. The others step in if it does not. Returns whether there are any. */
  hearProgress(now: number, { held }: TurfProgress): boolean {
    const { match } = this
    let lacking = false
    for (const seat of match.seats) {
      const count = held[seat.index] ?? Infinity
      const next = seat.log.entries[count]
      if (!next || match.elapsed(now) < next.at + TIMING.relayGap) continue
      lacking = true
      if (seat === match.own) {
        this.player!.owe(now, count)
        continue
      }
      const gap = `${seat.index} ${count}`
      if (!this.gaps.has(gap)) this.gaps.set(gap, now)
      const silent = now >= seat.heardAt + TIMING.outOfContact
      if (!silent && now < this.gaps.get(gap)! + TIMING.standIn) continue
      for (const run of seat.log.runsAfter(count).slice(0, MOST_RUNS_AT_ONCE))
        this.relay.offer(now, run, true)
    }
    return lacking
  }
}
