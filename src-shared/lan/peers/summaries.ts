import type { KnownMatch } from '../lobby/known-match'
import type { MatchSummary } from '../match-record'
import { LIMITS } from '../wire/limits'

/** Word that a match is to be filed, or filed again. It has no summary for a watcher, or where the last one stands. */
export interface Finished {
  id: string
  summary: MatchSummary | null
}

/**
 * Gives word of each match as soon as this peer's own part is decided, and again whenever the result changes: a
 * death may turn out a draw, and a walkover anything.
 */
export class Summaries {
  private open: { known: KnownMatch; decision: string; given: string }[] = []
  private readonly followed = new WeakSet<KnownMatch>()

  constructor(private readonly give: (finished: Finished) => void) {}

  follow(known: KnownMatch): void {
    if (this.followed.has(known)) return
    this.followed.add(known)
    this.open = [...this.open, { known, decision: '', given: '' }].slice(-LIMITS.matches)
  }

  step(now: number): void {
    for (const entry of this.open) {
      const { id, outcome, settled, match, own, onShow } = entry.known
      // Only a settled result corrects what was given.
      if (own ? !(settled || (outcome && !entry.given)) : !settled || !onShow) continue
      const decision = JSON.stringify([outcome, settled && match.result])
      if (decision === entry.decision) continue
      const summary = entry.known.summary(now)
      const given = `${summary?.result} ${summary?.kills}`
      if (summary || !own) this.give({ id, summary: given === entry.given ? null : summary })
      Object.assign(entry, { decision, given })
    }
    this.open = this.open.filter(({ known }) => !known.match.result?.final)
  }
}
