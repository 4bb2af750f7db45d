import type { Forfeit, Played } from '@shared/arena/scores'
import type { Attempt, Deal } from '@shared/solo/attempt'
import { unstoredSession } from '../agent-requests'
import type { ArenaClock } from './clock'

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
  private played = 0
  private open: { attempt: Attempt; since: number } | null = null
  private upcoming: Promise<Attempt> | null = null

  constructor(
    readonly numbers: readonly number[],
    private readonly clock: ArenaClock,
    private readonly dealOf: (number: number) => Promise<Deal>,
    private readonly onClosed: (number: number, played: Played, attempt: Attempt) => Promise<void>,
  ) {}

  get finished(): boolean {
    return this.played === this.numbers.length
  }

  /** Of the open case, or else the next. */
  get number(): number {
    return this.numbers[this.played]!
  }

  /** The case that has been handed out and has no result yet. */
  get attempt(): Attempt | null {
    return this.open?.attempt ?? null
  }

  /** The next case, not yet handed out. */
  peek(): Promise<Attempt> {
    return (this.upcoming ??= this.dealOf(this.number).then(async (deal) => {
      await this.session.startDealt(deal)
      return this.session.inHand!
    }))
  }

  async next(): Promise<Attempt> {
    this.open = { attempt: await this.peek(), since: this.clock.milliseconds }
    this.upcoming = null
    return this.open.attempt
  }

  /** Gives the open case its result. A failure between cases is charged to the next. */
  async close(failure?: Failure, stray?: string): Promise<void> {
    if (!this.open) await this.next()
    const { attempt, since } = this.open!
    const { outcome, turn } = attempt.state
    const played: Played = {
      code: attempt.record.case,
      ending: outcome ?? failure!.forfeit,
      turns: turn,
      milliseconds: this.clock.milliseconds - since,
      detail: failure?.detail,
      stray,
    }
    this.open = null
    await this.onClosed(this.numbers[this.played++]!, played, attempt)
  }
}
