/** A clock that threads share, and that stands still while the arena is suspended. */
export class ArenaClock {
  /** While it runs, the nanoseconds that it is behind. While it stands, its reading, negated. */
  constructor(readonly cell: BigInt64Array = new BigInt64Array(new SharedArrayBuffer(8))) {}

  get milliseconds(): number {
    return Number(this.nanoseconds) / 1e6
  }

  standStillDuring(suspend: () => void): void {
    const reading = this.nanoseconds
    Atomics.store(this.cell, 0, -reading)
    suspend()
    Atomics.store(this.cell, 0, process.hrtime.bigint() - reading)
  }

  private get nanoseconds(): bigint {
    const held = Atomics.load(this.cell, 0)
    return held < 0 ? -held : process.hrtime.bigint() - held
  }
}

const LONGEST_TICK_MS = 50

/** It counts its own ticks, so time in which the arena was not listening, suspended or asleep, is never the bot's. */
export class Deadline {
  private readonly tickMs
  private readonly ticks
  private leftMs = Infinity

  constructor(usualMs: number, missed: () => void) {
    this.tickMs = Math.max(1, Math.min(LONGEST_TICK_MS, Math.floor(usualMs / 20)))
    this.ticks = setInterval(() => (this.leftMs -= this.tickMs) <= 0 && missed(), this.tickMs)
  }

  /** The first tick may come at once, so it is not counted. */
  allow(milliseconds: number): void {
    this.leftMs = milliseconds + this.tickMs
  }

  cancel(): void {
    clearInterval(this.ticks)
  }
}
