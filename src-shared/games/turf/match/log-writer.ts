import type { Relay } from '../../../lan/peers/relay'
import type { PeerContext } from '../../../lan/peers/peer-context'
import { LIMITS, TIMING } from '../../../lan/wire/limits'
import type { LogEntry } from '../../../lan/wire/messages'
import { writeRecord } from '../../../lan/wire/packet'
import type { SeatLog } from './seat-log'

/** Each new entry is sent with so many before it, so that a lost packet seldom leaves a gap. */
const OVERLAP = 5

/** Signs this peer's own entries, and sees that they get through. */
export class LogWriter {
  /** When the latest run goes out again, and for whose sake. It holds the entries before its own, so it serves for all. */
  private readonly repeats: Record<'attack' | 'death' | 'other', number[]> = {
    attack: [],
    death: [],
    other: [],
  }
  private repair: { from: number; at: number } | null = null
  private repairedAt = -Infinity

  constructor(
    private readonly match: string,
    private readonly log: SeatLog,
    private readonly context: PeerContext,
    private readonly relay: Relay,
  ) {}

  get wakeAt(): number {
    const repairAt = this.repair ? Math.max(this.repair.at, this.relay.readyAt) : Infinity
    return Math.min(repairAt, this.repeatAt)
  }

  write(now: number, entry: LogEntry): void {
    const { entries } = this.log
    const first = Math.max(0, entries.length - OVERLAP)
    const run = this.sign(first, [...entries.slice(first), entry])
    this.log.extend(run)
    this.relay.publish(now, run)
    const kind = entry.type === 'died' ? 'death' : entry.victims !== 0 ? 'attack' : 'other'
    this.repeats[kind] = (kind === 'other' ? [TIMING.echo] : TIMING.attackRepeats).map((delay) => now + delay)
  }

  /** It goes out once more, for the onlookers. */
  attackAnswered(): void {
    this.repeats.attack.splice(1)
  }

  /** Somebody holds only the first `count` entries. */
  owe(now: number, count: number): void {
    const at = Math.max(now, this.repairedAt + TIMING.relayGap) + this.context.dice.between(...TIMING.relay)
    this.repair = { from: Math.min(count, this.repair?.from ?? Infinity), at: this.repair?.at ?? at }
  }

  step(now: number): void {
    if (now >= this.repeatAt) {
      for (const times of Object.values(this.repeats)) while ((times[0] ?? Infinity) <= now) times.shift()
      this.relay.publish(now, this.log.lastRun!)
    }
    if (!this.repair || now < Math.max(this.repair.at, this.relay.readyAt)) return
    const { from } = this.repair
    this.relay.publish(now, this.sign(from, this.log.entries.slice(from, from + LIMITS.runEntries)))
    this.repairedAt = now
    const next = from + LIMITS.runEntries
    this.repair = next < this.log.entries.length ? { from: next, at: now } : null
    if (this.repair) this.step(now)
  }

  private get repeatAt(): number {
    const { attack, death, other } = this.repeats
    return Math.min(attack[0] ?? Infinity, death[0] ?? Infinity, other[0] ?? Infinity)
  }

  private sign(first: number, entries: LogEntry[]) {
    return writeRecord(this.context.signer, 'log-record', { match: this.match, first, entries })
  }
}
