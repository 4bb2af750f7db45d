import type { LanNews, ResultView } from '../lan-view'
import type { KnownMatch } from '../lobby/known-match'

/** Tells of what any match on show goes through, each thing once. */
export class MatchNews {
  private started = false
  private result: ResultView | null = null

  constructor(
    now: number,
    private readonly known: KnownMatch,
    private readonly tell: (news: LanNews) => void,
  ) {
    if (known.phase(now) === 'countdown') tell({ type: 'countdown' })
  }

  get wakeAt(): number {
    return this.started || this.result ? Infinity : this.known.clock.timeOf(0)
  }

  step(now: number): void {
    if (!this.started && this.known.match.time(now) >= 0) {
      this.started = true
      this.tell({ type: 'started' })
    }
    const [before, result] = [this.result, this.known.resultView]
    const sameWinner = result?.winner === before?.winner && result?.side === before?.side
    if (sameWinner && result?.final === before?.final && result?.walkover === before?.walkover) return
    this.result = result
    if (before?.walkover && !sameWinner) this.tell({ type: 'overturned' })
    else if (!result) this.tell({ type: 'resumed' })
    if (result) this.tell({ type: 'result', ...result })
  }
}
