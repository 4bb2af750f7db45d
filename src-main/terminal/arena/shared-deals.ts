import type { Channel } from '@shared/base/channel'

/** How many cases past the one that it waits for a worker may deal meanwhile. */
const MOST_AHEAD = 50

/** Slow deals, each made once however many bots play it. */
export class SharedDeals {
  private readonly deals = new Map<number, { deal: Promise<unknown>; isReady: boolean }>()

  constructor(private readonly isWanted: (number: number) => boolean) {}

  /** A worker that would wait for another's deal makes a later one, so that all cores deal. */
  async dealFor(worker: Channel, number: number): Promise<unknown> {
    const wanted = this.deals.get(number)
    if (!wanted) return this.dealOn(worker, number)
    for (let later = number + 1; !wanted.isReady && later <= number + MOST_AHEAD; later++)
      if (this.isWanted(later) && !this.deals.has(later)) await this.dealOn(worker, later)
    return wanted.deal
  }

  /** To be told of each result. */
  played(number: number): void {
    if (!this.isWanted(number)) this.deals.delete(number)
  }

  private dealOn(worker: Channel, number: number): Promise<unknown> {
    const entry = { isReady: false, deal: worker.ask('deal', number).finally(() => (entry.isReady = true)) }
    this.deals.set(number, entry)
    return entry.deal
  }
}
