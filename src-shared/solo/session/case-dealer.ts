import { addDays, localDateOf } from '../../base/dates'
import type { Result } from '../../base/result'
import type { Beginning, Deal } from '../attempt'
import { kindNamed, type CaseRequest, type Cases, type Order } from '../case-kind'
import { orderFor } from '../request'
import type { SessionParts } from './case-parts'

/** A code does not say that it is a daily's, so it is compared with those of so many days past. */
const DAYS_KNOWN = 31

/** Turns a request into a case, and knows which day's case a deal is. */
export class CaseDealer {
  private ahead: { stock: string; deal: Promise<Result<Deal>> } | null = null
  private readonly days = new Map<string, Map<string | null, string>>()

  constructor(private readonly parts: SessionParts) {}

  get today(): string {
    return localDateOf(this.parts.clock.now())
  }

  check(request: CaseRequest): Result<Order> {
    return orderFor(this.parts.kinds, request, this.today, this.parts.ids.seed)
  }

  deal(order: Order, cases: Cases): Promise<Result<Deal>> {
    const { ahead } = this
    if (!ahead || ahead.stock !== order.stock) return order.deal(this.parts.jobs, cases)
    this.ahead = null
    return ahead.deal
  }

  /** Has a slow case ready. It is dealt on the spare thread, so that no hint waits behind it. */
  dealAhead(request: CaseRequest): void {
    const { spareJobs } = this.parts
    const order = spareJobs && this.check(request)
    if (!order?.ok || !order.value.stock || order.value.stock === this.ahead?.stock) return
    const ahead = (this.ahead = { stock: order.value.stock, deal: order.value.deal(spareJobs!) })
    // It is simply dealt again when it is wanted.
    ahead.deal.catch(() => this.ahead === ahead && (this.ahead = null))
  }

  dailyCode(kind: string, date: string): string | null {
    const order = kindNamed(this.parts.kinds, kind).order({ daily: true, date }, () => '')
    return order.ok ? order.value.code : null
  }

  /** A deal is a daily case however the player came by it. */
  beginning({ kind, code }: Deal, date?: string | null): Beginning {
    const { today } = this
    const now = this.parts.clock.now()
    const id = this.parts.ids.attempt(now)
    const daily = date ?? this.recentDays(kind, today).get(code)
    return daily ? { id, now, daily, timing: daily < today ? 'late' : 'on-time' } : { id, now }
  }

  /** By code. They start from tomorrow, which it already is for a friend further east. */
  private recentDays(kind: string, today: string): Map<string | null, string> {
    const key = `${kind} ${today}`
    if (!this.days.has(key)) {
      const dates = Array.from({ length: DAYS_KNOWN + 2 }, (_, back) => addDays(today, 1 - back))
      this.days.set(key, new Map(dates.map((date) => [this.dailyCode(kind, date), date])))
    }
    return this.days.get(key)!
  }
}
