import QuickLRU from 'quick-lru'
import { MOST_SEATS } from '../terms'
import { LIMITS } from '../wire/limits'
import type { KnownMatch } from '../peers/matches'
import type { Hosting, Start } from '../wire/messages'
import type { Roster } from './roster'
import { isRunning, sitsAt, tablesOn } from './tables'
import { termsFor, type Terms } from './terms'

/** The opener's side of a table: who has a seat, the score, and who goes into the next start record. */
export class Host {
  private seats: string[]
  private readonly scores = new QuickLRU<string, number>({ maxSize: LIMITS.peers })
  /** The last ticket that each joiner has used, since a joiner's old state may still show it as ready. */
  private readonly used = new QuickLRU<string, number>({ maxSize: LIMITS.peers })
  private match: KnownMatch['match'] | null = null

  constructor(
    private readonly id: string,
    private readonly table: string,
    private readonly roster: Roster,
    private chosen: Terms,
    private readonly practice: boolean,
    inherited: Hosting['seats'] = [],
  ) {
    this.seats = [...new Set([id, ...inherited.map((seat) => seat.id)])]
    for (const seat of inherited) this.scores.set(seat.id, seat.score)
  }

  get terms(): Terms {
    return this.chosen
  }

  setTerms(changes: Partial<Omit<Terms, 'game'>>): void {
    this.chosen = termsFor({ ...this.chosen, ...changes })
  }

  /** The scores start again once somebody has taken the series. */
  closeSeriesIfWon(): void {
    const firstTo = this.chosen.firstTo ?? Infinity
    if (this.match?.seats.some(({ id }) => this.scoreOf(id) >= firstTo)) this.scores.clear()
  }

  get joiners(): string[] {
    return this.seats.slice(1)
  }

  hosting(now: number): Hosting {
    const { practice, match } = this
    const { pace } = this.chosen
    const seats = this.seats.map((id) => ({ id, score: this.scores.get(id) ?? 0 }))
    return { pace, phase: match?.phase(now) ?? 'seating', practice, match: match?.id ?? null, seats }
  }

  step(now: number, match: KnownMatch['match'] | null): void {
    if (match !== this.match) for (const seat of match?.seats ?? []) this.used.set(seat.id, seat.ticket)
    this.match = match
    if (match) for (const seat of match.seats) this.scores.set(seat.id, match.scoreOf(seat.id))

    // While a match runs, only those in it have seats: the unready and the late watch.
    const running = isRunning(match?.phase(now))
    const welcome = (id: string) => sitsAt(this.roster, id, this.table) && (!running || match!.seatOf(id))
    const claims = tablesOn(this.roster).get(this.table)?.claims ?? []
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
      const { tickets, species, bot, label } = joiner.state
      const ticket = tickets.at(-1)!
      return ticket === this.used.get(id)
        ? []
        : [{ id, ticket, species, bot, score: this.scoreOf(id), label }]
    })
  }

  scoreOf(id: string): number {
    return this.scores.get(id) ?? 0
  }
}
