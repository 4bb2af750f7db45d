/** Turns a peer's time into a match's, and back. Peers agree on it to within the delay of one packet. */
export class MatchClock {
  private readonly startsAt: number

  /** `tempo` is 1, but for tests: so many of the match's milliseconds pass in one of the network's. */
  constructor(
    readonly countdownAt: number,
    countdownMs: number,
    readonly tempo: number,
  ) {
    this.startsAt = countdownAt + Math.ceil(countdownMs / tempo)
  }

  /** Since the start. Negative during the countdown. */
  elapsed(now: number): number {
    return (now - this.startsAt) * this.tempo
  }

  /** When so much will have elapsed. */
  timeOf(elapsed: number): number {
    return this.startsAt + Math.ceil(elapsed / this.tempo)
  }
}
