import type { MatchSummary } from '../records/summary'
import type { KnownMatch } from './matches'
import { LIMITS } from '../wire/limits'

/**
 * Sums up each match that a peer plays as soon as its own part is decided, and again if the end corrects
 * that: a death may turn out a draw, and a walkover anything.
 */
export class Summaries {
  private open: { known: KnownMatch; given: MatchSummary | null }[] = []
  private readonly followed = new WeakSet<KnownMatch>()

  constructor(private readonly give: (summary: MatchSummary) => void) {}

  follow(known: KnownMatch): void {
    if (this.followed.has(known)) return
    this.followed.add(known)
    this.open = [...this.open, { known, given: null }].slice(-LIMITS.matches)
  }

  step(now: number): void {
    for (const entry of this.open) {
      const { known, given } = entry
      const summary = given && !known.match.settled ? null : known.summary(now)
      if (!summary || (summary.result === given?.result && summary.kills === given.kills)) continue
      entry.given = summary
      this.give(summary)
    }
    this.open = this.open.filter(({ known }) => !known.match.result?.final)
  }
}
