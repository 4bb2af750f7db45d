import type { Forfeit, Played } from '@shared/arena/scores'
import type { Deal } from '@shared/solo/session/case-dealer'
import type { Attempt } from '@shared/solo/attempt'
import { unstoredSession } from '../terminal/agent-requests'

export const MOST_TURNS = 1000

export interface Failure {
  forfeit: Forfeit
  detail: string
}

export const ENDLESS: Failure = {
  forfeit: 'endless',
  detail: `It took ${MOST_TURNS} turns without ending the case.`,
}

/** One bot's way through a list of cases. */
export class CaseRun {
  readonly session = unstoredSession()
  readonly results: Played[] = []
  private open: { attempt: Attempt; since: number } | null = null

  constructor(
    private readonly count: number,
    private readonly dealAt: (index: number) => Promise<Deal>,
    private readonly onClosed: (index: number, played: Played, attempt: Attempt) => Promise<void>,
  ) {}

  get finished(): boolean {
    return this.results.length === this.count
  }

  /** The case that has been handed out and has no result yet. */
  get attempt(): Attempt | null {
    return this.open?.attempt ?? null
  }

  async next(): Promise<Attempt> {
    await this.session.startDealt(await this.dealAt(this.results.length))
    this.open = { attempt: this.session.inHand!, since: performance.now() }
    return this.open.attempt
  }

  /** Gives the open case its result. A failure between cases is charged to the next. */
  async close(failure?: Failure): Promise<void> {
    if (!this.open) await this.next()
    const { attempt, since } = this.open!
    const { outcome, turn } = attempt.state
    const played: Played = {
      code: attempt.record.case,
      ending: outcome ?? failure!.forfeit,
      turns: turn,
      milliseconds: performance.now() - since,
      detail: failure?.detail,
    }
    this.open = null
    await this.onClosed(this.results.push(played) - 1, played, attempt)
  }
}
