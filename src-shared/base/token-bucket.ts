export interface Rate {
  perSecond: number
  burst: number
}

/** Rations anything by time. Spending may overdraw it, and nothing more is allowed until the debt is made good. */
export class TokenBucket {
  /** When it will be full again. */
  private fullAt = -Infinity

  constructor(private readonly rate: Rate) {}

  /** From when something more may be spent, in whole milliseconds. */
  get readyAt(): number {
    return Math.ceil(this.fullAt - (1000 * this.rate.burst) / this.rate.perSecond)
  }

  allows(now: number): boolean {
    return now >= this.readyAt
  }

  spend(now: number, amount = 1): void {
    this.fullAt = Math.max(now, this.fullAt) + (1000 * amount) / this.rate.perSecond
  }
}
