import { campaignCaseText } from '../../games/cold/campaign/case-files'
import type { ColdCase } from '../../games/cold/cold-case'
import type { Grade } from '../../games/cold/terms'
import { accept, type Result } from '../../base/result'
import type { Attempt } from '../attempt'
import type { Stamp } from '../attempt-base'
import { ClassicAttempt } from '../../games/classic/attempt'
import { ColdAttempt, type ColdDeal } from '../../games/cold/play/attempt'
import { writeColdCode, writtenSpecOf, type ColdSpec } from '../../games/cold/play/code'
import { coldDailyOf } from '../../games/cold/play/daily'
import { startCase, type CaseState } from '../../games/classic/engine'
import { orderFor, type Order } from '../order'
import { dailyDateOf, dateOf, type CaseRequest } from '../request'
import type { JobRunner } from './case-jobs'
import type { SessionParts } from './case-parts'

export type Deal = CaseState | ColdDeal

export const dealOf = (attempt: Attempt): Deal =>
  attempt.kind === 'cold' ? attempt.deal : attempt.work.stateAt(0)

/** It is the daily case if it is today's, however the player came by it. */
export function beginAttempt(deal: Deal, stamp: Stamp): Attempt {
  if (!('coldCase' in deal)) return ClassicAttempt.begin(deal, stamp, dailyDateOf(deal.spec, stamp.now))
  const today = dateOf(stamp.now)
  return ColdAttempt.begin(
    deal,
    stamp,
    writeColdCode(coldDailyOf(today)) === writeColdCode(deal.spec) ? today : null,
  )
}

/** Turns a request into a case, by dealing it or by reading it. */
export class CaseDealer {
  private ahead: { grade: Grade; deal: Promise<ColdDeal> } | null = null

  constructor(private readonly parts: SessionParts) {}

  /** `waiting` is called if it will take a while. */
  async deal(request: CaseRequest, waiting: () => void = () => {}): Promise<Result<Deal>> {
    const checked = this.check(request)
    if (!checked.ok) return checked
    const order = checked.value
    // An ordinary deal is done sooner than a thread can be asked for it.
    if (order.kind === 'classic' && !order.spec.fair) return startCase(order.spec)
    waiting()
    const { jobs } = this.parts
    switch (order.kind) {
      case 'classic':
        return jobs('startCase', order.spec)
      case 'cold':
        return accept(
          await ((order.anySeed && this.takeAhead(order.spec.grade)) || dealCold(order.spec, jobs)),
        )
      case 'written':
        return written(await jobs('readColdCaseFile', order.text, order.name))
      case 'campaign': {
        const text = await campaignCaseText(order.number)
        return text.ok ? written(await jobs('readColdCaseFile', text.value), order.number) : text
      }
    }
  }

  /** Has the next case of a grade ready. It is dealt on the spare thread, so that no hint waits behind it. */
  dealAhead(grade: Grade): void {
    const { spareJobs } = this.parts
    if (!spareJobs || this.ahead?.grade === grade) return
    const order = this.check({ rules: 'cold', grade })
    if (!order.ok || order.value.kind !== 'cold') return
    const ahead = (this.ahead = { grade, deal: dealCold(order.value.spec, spareJobs) })
    // It is simply dealt again when it is wanted.
    ahead.deal.catch(() => this.ahead === ahead && (this.ahead = null))
  }

  private takeAhead(grade: Grade): Promise<ColdDeal> | null {
    const { ahead } = this
    if (ahead?.grade !== grade) return null
    this.ahead = null
    return ahead.deal
  }

  private check(request: CaseRequest): Result<Order> {
    return orderFor(request, { now: this.parts.clock.now(), freshSeed: this.parts.ids.seed })
  }
}

const dealCold = async (spec: ColdSpec, jobs: JobRunner): Promise<ColdDeal> => ({
  spec,
  coldCase: await jobs('dealColdCase', spec.hash, spec.grade),
})

const written = (read: Result<ColdCase>, campaign?: number): Result<ColdDeal> =>
  read.ok ? accept({ spec: writtenSpecOf(read.value), coldCase: read.value, campaign }) : read
