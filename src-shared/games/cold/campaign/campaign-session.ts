import { CASE_NUMBERS } from './chapters'
import { isPlayable, nextCase, progressFrom, type CampaignAttempt, type CampaignProgress } from './progress'
import { refuse, type Result } from '../../../base/result'
import type { Attempt } from '../../../solo/attempt'
import type { CaseRequest } from '../../../solo/request'
import { listOf } from '../../../base/text'
import type { CaseStore } from '../../../solo/session/case-store'

/** What the campaign needs of the case session. */
interface Cases {
  readonly inHand: Attempt | null
  onChange(listener: () => void): unknown
  judged(): Promise<void>
  resume(id: string): Result<unknown>
  start(request: CaseRequest): Promise<Result<unknown>>
}

/** How far the player has got in the campaign, and which of its cases he may take up. */
export class CampaignSession {
  constructor(
    private readonly cases: Cases,
    private readonly store: CaseStore,
  ) {
    cases.onChange(() => {
      const attempt = cases.inHand
      if (attempt?.kind === 'cold' && attempt.record.campaign && attempt.record.verdict)
        this.count([attempt.summary()])
    })
  }

  /** The archive is asked every time, so a stamp is never lost to a kill between one save and the other. */
  async progress(): Promise<CampaignProgress> {
    await this.cases.judged()
    return this.count((await this.store.summaries()).filter((attempt) => attempt.rules === 'cold'))
  }

  /** Goes on with a case where it was left, or starts it afresh. */
  async open(number: number): Promise<Result<unknown>> {
    const progress = await this.progress()
    if (CASE_NUMBERS.includes(number) && !isPlayable(progress, number))
      return refuse('sealed', `File ${number} is still sealed. Open now: ${listOf(progress.open)}.`)
    const unfinished = progress.unfinished[number]
    return unfinished ? this.cases.resume(unfinished) : this.cases.start({ campaign: number })
  }

  /** Null once every case is closed. */
  async openAfter(number: number): Promise<Result<unknown> | null> {
    const next = nextCase(await this.progress(), number)
    return next ? this.open(next) : null
  }

  private count(attempts: readonly CampaignAttempt[]): CampaignProgress {
    const stored = this.store.stamps()
    const progress = progressFrom(stored, attempts)
    if (CASE_NUMBERS.some((number) => progress.stamps[number] !== stored[number]))
      this.store.keepStamps(progress.stamps)
    return progress
  }
}
