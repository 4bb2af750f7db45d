interface Rate {
  perSecond: number
  burst: number
}

/** Signature checks allowed. A source is an address and a port. */
export const RATES = {
  /** Assured to each source of a known peer, whatever anybody else sends. */
  assured: { perSecond: 12, burst: 40 },
  familiar: { perSecond: 500, burst: 500 },
  allFamiliar: { perSecond: 1500, burst: 1500 },
  stranger: { perSecond: 30, burst: 60 },
  allStrangers: { perSecond: 500, burst: 1000 },
} satisfies Record<string, Rate>

/** A stranger's bad packet costs it this many good ones, which leaves the strangers' pool to honest newcomers. */
const FORGERY_COST = 30
export const MOST_SOURCES = 4096

/** Token buckets by name. Past the limit, the one that was made first is forgotten. */
export class Buckets {
  private readonly levels = new Map<string, { tokens: number; at: number }>()

  constructor(private readonly rate: Rate) {}

  get size(): number {
    return this.levels.size
  }

  has(now: number, name = ''): boolean {
    return this.tokens(now, name) >= 1
  }

  take(now: number, name = '', cost = 1): void {
    this.levels.set(name, { tokens: this.tokens(now, name) - cost, at: now })
    if (this.levels.size > MOST_SOURCES) this.levels.delete(this.levels.keys().next().value!)
  }

  private tokens(now: number, name: string): number {
    const { perSecond, burst } = this.rate
    const level = this.levels.get(name)
    return level ? Math.min(burst, level.tokens + ((now - level.at) * perSecond) / 1000) : burst
  }
}

export type Lane = 'assured' | 'familiar' | 'stranger'

/**
 * Rations signature checks. A packet is familiar if it continues a known peer's series from that peer's own
 * port. Strangers draw on a separate pool, so their floods cannot part peers who have already met.
 */
export class RateLimit {
  private readonly assured = new Buckets(RATES.assured)
  private readonly familiar = new Buckets(RATES.familiar)
  private readonly allFamiliar = new Buckets(RATES.allFamiliar)
  private readonly stranger = new Buckets(RATES.stranger)
  private readonly allStrangers = new Buckets(RATES.allStrangers)

  /** The lane that has room for a packet, if any has. */
  admit(now: number, source: string, familiar: boolean): Lane | null {
    if (!familiar) return this.stranger.has(now, source) && this.allStrangers.has(now) ? 'stranger' : null
    if (this.assured.has(now, source)) return 'assured'
    return this.familiar.has(now, source) && this.allFamiliar.has(now) ? 'familiar' : null
  }

  /** For a packet that needed its signature checked. Repeats are known without that, and are free. */
  charge(now: number, source: string, lane: Lane, genuine: boolean): void {
    this[lane].take(now, source, lane === 'stranger' && !genuine ? FORGERY_COST : 1)
    if (lane === 'familiar') this.allFamiliar.take(now)
    if (lane === 'stranger') this.allStrangers.take(now)
  }
}
