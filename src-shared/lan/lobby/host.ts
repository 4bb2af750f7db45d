import QuickLRU from 'quick-lru'
import { LIMITS } from '../wire/limits'
import type { Hosting, Start } from '../wire/messages'
import type { Roster } from './roster'
import { isRunning } from '../lan-view'
import { encode } from '../wire/bytes'
import type { KnownMatch } from './known-match'
import { isAwaited, sitsAt, tablesOn, type Offer } from './tables'
import { MOST_SEATS } from '../terms'

/** The opener's side of a table: who has a seat, the score, and who goes into the next start record. */
export class Host {
  private seats: string[]
  private readonly scores = new QuickLRU<string, number>({ maxSize: LIMITS.peers })
  /** The last pledge that each joiner has used, since a joiner's old state may still show it as ready. */
  private readonly used = new QuickLRU<string, number>({ maxSize: LIMITS.peers })
  private match: KnownMatch | null = null
  /** The match after which the scores were last wiped. */
  private wipedAfter?: string | null

  constructor(
    private readonly id: string,
    private readonly table: string,
    private readonly roster: Roster,
    public offer: Offer,
    private readonly practice: boolean,
    inherited?: Hosting,
  ) {
    const seats = inherited?.seats ?? []
    this.seats = [...new Set([id, ...seats.map((seat) => seat.id)])]
    for (const seat of seats) this.scores.set(seat.id, seat.score)
    if (inherited?.wiped) this.wipedAfter = inherited.match
  }

  /** A series counts only the wins that come after it is called. */
  change(changes: Partial<Omit<Offer, 'kind'>>): void {
    if (changes.firstTo && changes.firstTo !== this.offer.firstTo) this.wipeScores()
    this.offer = { ...this.offer, ...changes }
  }

  /** The scores start again once somebody has taken the series. */
  closeSeriesIfWon(): void {
    const firstTo = this.offer.firstTo ?? Infinity
    if (this.match?.seats.some(({ id }) => this.scoreOf(id) >= firstTo)) this.wipeScores()
  }

  get joiners(): string[] {
    return this.seats.slice(1)
  }

  hosting(now: number): Hosting {
    const { practice, match, wiped } = this
    const { kind, terms, firstTo } = this.offer
    return {
      game: kind.code,
      terms: encode(kind.codecs.terms, terms),
      firstTo,
      phase: match?.phase(now) ?? 'seating',
      practice,
      match: match?.id ?? null,
      wiped,
      seats: this.seats.map((id) => ({ id, score: this.scoreOf(id) })),
    }
  }

  step(now: number, match: KnownMatch | null): void {
    if (match !== this.match) for (const seat of match?.seats ?? []) this.used.set(seat.id, seat.pledge)
    this.match = match
    if (match && !this.wiped) for (const seat of match.seats) this.scores.set(seat.id, match.scoreOf(seat))
    // While a match runs, only those in it have seats: the unready and the late watch.
    const running = isRunning(match?.phase(now))
    const welcome = (id: string) => sitsAt(this.roster, id, this.table) && (!running || match!.seatOf(id))
    const claims = [
      ...(tablesOn(this.roster).get(this.table)?.claims ?? []),
      ...(match?.seats ?? []).map(({ id }) => id),
    ]
    const joiners = [...this.joiners, ...claims].filter(welcome)
    this.seats = [...new Set([this.id, ...joiners])].slice(0, MOST_SEATS)
    // Those who are seated are the last to be forgotten.
    for (const id of this.seats) for (const memory of [this.scores, this.used]) memory.get(id)
  }

  /** The joiners who are ready, as lines of a start record. */
  readyJoiners(): Start['seats'] {
    return this.joiners.flatMap((id) => {
      const joiner = this.roster.get(id)
      if (!joiner?.state?.place?.ready || joiner.state.place.host !== this.id || joiner.outOfContact)
        return []
      const { pledges, species, bot, label } = joiner.state
      const pledge = pledges.at(-1)!
      return pledge === this.used.get(id)
        ? []
        : [{ id, pledge, species, bot, score: this.scoreOf(id), label }]
    })
  }

  /** Whether somebody else is ready, and nobody is left to wait for. */
  get allReady(): boolean {
    const ready = this.readyJoiners().map(({ id }) => id)
    const isExcused = (id: string) => !isAwaited(this.roster, id, this.id, this.offer)
    return ready.length > 0 && this.joiners.every((id) => ready.includes(id) || isExcused(id))
  }

  scoreOf(id: string): number {
    return this.scores.get(id) ?? 0
  }

  private get wiped(): boolean {
    return !!this.match && this.match.id === this.wipedAfter
  }

  private wipeScores(): void {
    this.scores.clear()
    this.wipedAfter = this.match?.id
  }
}
