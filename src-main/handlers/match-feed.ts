import type { MatchReply, MatchSnapshot, Pushes } from '@shared/ipc'
import { accept, type Result } from '@shared/base/result'
import type { MatchSession } from '@shared/lan/session/match-session'
import type { MatchAnswer } from '@shared/lan/session/match-state'
import { patchBetween } from '@shared/base/patch'
import type { Handlers } from './answer'

/** Keeps one page's copy of one player's state true, by sending it only what changed. */
export class MatchFeed {
  private latest: MatchSnapshot

  constructor(
    private readonly session: MatchSession,
    push: (change: Pushes['lan']) => void,
  ) {
    this.latest = { revision: 0, state: session.state }
    session.onChange(({ news, refusal }) => {
      const patch = patchBetween(this.latest.state, session.state)
      if (!patch && news.length === 0 && !refusal) return
      this.latest = { revision: this.latest.revision + 1, state: session.state }
      push({ revision: this.latest.revision, patch, news, refusal })
    })
  }

  /** With its clocks as of now. */
  snapshot(): MatchSnapshot {
    this.session.refresh()
    return this.latest
  }

  get handlers(): Pick<Handlers, 'lan:state' | 'lan:request' | 'lan:line'> {
    return {
      'lan:state': () => accept(this.snapshot()),
      'lan:request': async (command) => this.replyWith(await this.session.command(command)),
      'lan:line': async (line) => this.replyWith(await this.session.line(line)),
    }
  }

  private replyWith(answer: Result<MatchAnswer | null>): Result<MatchReply> {
    return answer.ok ? accept({ revision: this.latest.revision, answer: answer.value }) : answer
  }
}
