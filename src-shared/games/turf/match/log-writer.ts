import { TIMING } from '../../../lan/wire/limits'
import type { Signed } from '../../../lan/wire/packet'
import type { SeatLog } from './seat-log'
import { LONGEST_RUN, WAITS, type LogEntry, type LogRun, type Setup } from './wire'

/** Each new entry is sent with so many before it, so that a lost packet seldom leaves a gap. */
const OVERLAP = 5

/** Signs the entries of one seat that this peer plays, and sees that they get through. */
export class LogWriter {
  /** When the latest run goes out again, and for whose sake. It holds the entries before its own, so it serves for all. */
  private readonly repeats: Record<'attack' | 'death' | 'other', number[]> = {
    attack: [],
    death: [],
    other: [],
  }
  private repair: { from: number; at: number } | null = null
  private repairedAt = -Infinity
  lastRun: Signed<LogRun> | null = null

  constructor(
    private readonly seat: number,
    private readonly log: SeatLog,
    private readonly setup: Setup,
  ) {}

  get wakeAt(): number {
    const repairAt = this.repair ? Math.max(this.repair.at, this.setup.relay.readyAt) : Infinity
    return Math.min(repairAt, this.repeatAt)
  }

  write(now: number, entry: LogEntry): void {
    const { entries } = this.log
    const first = Math.max(this.log.keeper.from, entries.length - OVERLAP)
    const run = this.sign(first, [...entries.slice(first), entry])
    this.log.extend(run)
    this.lastRun = run
    this.setup.relay.publish(now, run)
    const kind = entry.type === 'died' ? 'death' : entry.victims !== 0 ? 'attack' : 'other'
    this.repeats[kind] = (kind === 'other' ? [TIMING.echo] : WAITS.attackRepeats).map((delay) => now + delay)
  }

  /** It goes out once more, for the onlookers. */
  attackAnswered(): void {
    this.repeats.attack.splice(1)
  }

  /** Somebody holds only the first `count` entries. */
  owe(now: number, count: number): void {
    const at = Math.max(now, this.repairedAt + TIMING.relayGap) + this.setup.dice.between(...TIMING.relay)
    this.repair = { from: Math.min(count, this.repair?.from ?? Infinity), at: this.repair?.at ?? at }
  }

  step(now: number): void {
    if (now >= this.repeatAt) {
      for (const times of Object.values(this.repeats)) while ((times[0] ?? Infinity) <= now) times.shift()
      this.setup.relay.publish(now, this.lastRun!)
    }
    if (!this.repair || now < Math.max(this.repair.at, this.setup.relay.readyAt)) return
    const { from } = this.repair
    const { first, entries } = this.lastRun!.body
    const end = first + entries.length
    this.setup.relay.publish(
      now,
      this.sign(from, this.log.entries.slice(from, Math.min(end, from + LONGEST_RUN))),
    )
    this.repairedAt = now
    const next = from + LONGEST_RUN
    this.repair = next < end ? { from: next, at: now } : null
    if (this.repair) this.step(now)
  }

  private get repeatAt(): number {
    const { attack, death, other } = this.repeats
    return Math.min(attack[0] ?? Infinity, death[0] ?? Infinity, other[0] ?? Infinity)
  }

  private sign(first: number, entries: LogEntry[]) {
    return this.setup.sign({ seat: this.seat, first, entries })
  }
}
