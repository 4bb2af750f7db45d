/** A token bucket: how much a peer may send at others' prompting. */
export class Allowance {
  /** When the bucket will be full again. */
  private fullAt = -Infinity

  constructor(
    private readonly burst: number,
    private readonly perSecond: number,
  ) {}

  /** From when something more may be sent. */
  get readyAt(): number {
    return this.fullAt - (1000 * this.burst) / this.perSecond
  }

  spend(now: number, amount: number): void {
    this.fullAt = Math.max(now, this.fullAt) + Math.ceil((1000 * amount) / this.perSecond)
  }
}
