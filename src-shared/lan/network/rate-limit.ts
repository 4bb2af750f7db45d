import QuickLRU from 'quick-lru'
import { TokenBucket, type Rate } from '../../base/token-bucket'

/** Signature checks allowed. A source is an address and a port. */
const RATES = {
  /** Assured to each source of a known peer, whatever anybody else sends. */
  assured: { perSecond: 12, burst: 40 },
  familiar: { perSecond: 500, burst: 500 },
  allFamiliar: { perSecond: 1500, burst: 1500 },
  stranger: { perSecond: 30, burst: 60 },
  allStrangers: { perSecond: 500, burst: 1000 },
} satisfies Record<string, Rate>

/** A stranger's bad packet costs it this many good ones, which leaves the strangers' pool to honest newcomers. */
const FORGERY_COST = 30
const MOST_SOURCES = 4096

/** A token bucket for each of the sources that were heard last. */
class BucketsBySource {
  private readonly buckets = new QuickLRU<string, TokenBucket>({ maxSize: MOST_SOURCES })

  constructor(private readonly rate: Rate) {}

  allows(now: number, source: string): boolean {
    return this.buckets.get(source)?.allows(now) ?? true
  }

  spend(now: number, source: string, amount: number): void {
    const bucket = this.buckets.get(source) ?? new TokenBucket(this.rate)
    bucket.spend(now, amount)
    this.buckets.set(source, bucket)
  }
}

export type Budget = 'assured' | 'familiar' | 'stranger'

/**
 * Rations signature checks. A packet is familiar if it continues a known peer's series from that peer's own
 * port. Strangers draw on a separate pool, so their floods cannot part peers who have already met.
 */
export class RateLimit {
  private readonly assured = new BucketsBySource(RATES.assured)
  private readonly familiar = new BucketsBySource(RATES.familiar)
  private readonly allFamiliar = new TokenBucket(RATES.allFamiliar)
  private readonly stranger = new BucketsBySource(RATES.stranger)
  private readonly allStrangers = new TokenBucket(RATES.allStrangers)

  /** The budget that has room for a packet, if any has. */
  admit(now: number, source: string, familiar: boolean): Budget | null {
    if (!familiar)
      return this.stranger.allows(now, source) && this.allStrangers.allows(now) ? 'stranger' : null
    if (this.assured.allows(now, source)) return 'assured'
    return this.familiar.allows(now, source) && this.allFamiliar.allows(now) ? 'familiar' : null
  }

  /** For a packet that needed its signature checked. Repeats are known without that, and are free. */
  charge(now: number, source: string, budget: Budget, genuine: boolean): void {
    this[budget].spend(now, source, budget === 'stranger' && !genuine ? FORGERY_COST : 1)
    if (budget === 'familiar') this.allFamiliar.spend(now)
    if (budget === 'stranger') this.allStrangers.spend(now)
  }
}
