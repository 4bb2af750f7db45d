import type { LanNews } from '@shared/lan/lan-view'
import type { PlayerOutput } from '@shared/lan/peers/local-player'
import type { Reply } from '@shared/lan/peers/requests'
import { refuse } from '@shared/base/result'

export const CLOSED = refuse('closed', 'This peer has shut down.')
/** A crowded roster changes often, and each change costs a whole view. News is never held back. */
const CHANGE_GAP_MS = 50

/** Hands one player what the hub has for them: the replies that they wait for, and word of each change. */
export class Outbox {
  private readonly waiting = new Map<number, (reply: Reply) => void>()
  private readonly news: LanNews[] = []
  private changedAt = -Infinity
  private change: 'none' | 'owed' | 'due' = 'none'

  constructor(private readonly events: { emit(event: 'change', news: LanNews[]): unknown }) {}

  replyTo(receipt: number): Promise<Reply> {
    return new Promise((resolve) => this.waiting.set(receipt, resolve))
  }

  /** Calls no listener. Returns when to come again, for a change that is held back. */
  take(now: number, { news, replies, changed }: PlayerOutput): number {
    for (const { receipt, result } of replies) {
      this.waiting.get(receipt)?.(result)
      this.waiting.delete(receipt)
    }
    this.news.push(...news)
    if (this.change === 'none' && (changed || news.length > 0)) this.change = 'owed'
    if (this.change !== 'owed') return Infinity
    const dueAt = this.changedAt + CHANGE_GAP_MS
    if (now < dueAt && news.length + replies.length === 0) return dueAt
    this.change = 'due'
    this.changedAt = now
    return Infinity
  }

  deliver(): void {
    if (this.change !== 'due') return
    this.change = 'none'
    this.events.emit('change', this.news.splice(0))
  }

  close(): void {
    for (const resolve of this.waiting.values()) resolve(CLOSED)
  }
}
