import type { CaseReply, CaseSnapshot } from '@shared/ipc'
import { accept, type Result } from '@shared/base/result'
import type { CaseSession } from '@shared/solo/session/case-session'
import type { Answer, SessionUpdate } from '@shared/solo/session/case-state'
import { patchBetween } from '@shared/base/patch'
import type { Page } from './page'

/** Keeps the page's copy of the session's state true, by sending it only what changed. */
export class CaseFeed {
  private latest: CaseSnapshot
  /** The updates made during each request that is still being answered. */
  private readonly pending = new Set<SessionUpdate[]>()

  constructor(session: CaseSession, page: Page) {
    this.latest = { revision: 0, state: session.state() }
    session.onChange(() => {
      const state = session.state()
      const patch = patchBetween(this.latest.state, state)
      if (!patch) return
      const update = { revision: this.latest.revision + 1, patch }
      this.latest = { revision: update.revision, state }
      for (const updates of this.pending) updates.push(update)
      page.push('case', update)
    })
  }

  get snapshot(): CaseSnapshot {
    return this.latest
  }

  /** A reply may overtake a push, so it carries the updates too: whoever has it can read the new state. */
  async answering(request: () => Promise<Result<Answer | null>>): Promise<Result<CaseReply>> {
    const updates: SessionUpdate[] = []
    this.pending.add(updates)
    try {
      const answer = await request()
      return answer.ok ? accept({ updates, answer: answer.value }) : answer
    } finally {
      this.pending.delete(updates)
    }
  }

  /** The same, for a request that puts a case in hand. */
  opening(request: () => Result<unknown> | Promise<Result<unknown>>): Promise<Result<CaseReply>> {
    return this.answering(async () => {
      const opened = await request()
      return opened.ok ? accept(null) : opened
    })
  }
}
