import { WAITS } from './wire'
import type { Standing, Seat } from './seat'

/**
 * A provisional result that has been settled. Play never resumes for its winner. Yet both sides of a cut may
 * settle one, and when they meet again only one can stand: that of the side with the better footing.
 */
export class Walkover {
  private disputedAt = Infinity

  constructor(
    private readonly winner: Seat | null,
    /** This peer's, when it was settled. */
    private readonly footing: number,
  ) {}

  get result(): Standing {
    return { winner: this.winner, final: false, walkover: true }
  }

  get disputed(): boolean {
    return this.disputedAt < Infinity
  }

  /** It stays on show a little after it is lost, so that a rival's is lost too before either winner signs. */
  get endsAt(): number {
    return this.lostAt + WAITS.walkoverNotice
  }

  isLost(now: number): boolean {
    return now >= this.lostAt
  }

  /** `leader` is who would win as the seats now stand: null for a draw, undefined if they would play on. */
  weigh(now: number, leader: Seat | null | undefined): void {
    if (this.isLost(now)) return
    this.disputedAt = leader === this.winner ? Infinity : Math.min(this.disputedAt, now)
  }

  private get lostAt(): number {
    return this.disputedAt + this.footing * WAITS.walkoverDefence
  }
}
