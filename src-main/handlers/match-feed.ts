import type { Pushes } from '@shared/ipc'
import { Feed } from '@shared/base/feed'
import { accept } from '@shared/base/result'
import type { MatchSession } from '@shared/lan/session/match-session'
import type { Handlers } from '@shared/handlers/answer'

/** One player's match session, as a page has it: the window's or a guest's. */
export function matchFeed(session: MatchSession, push: (update: Pushes['lan']) => void) {
  const feed = new Feed(session.state, push)
  session.onChange((events) =>
    feed.show(session.state, events.news.length > 0 || events.refusal ? events : undefined),
  )
  /** With its clocks as of now. */
  function snapshot() {
    session.refresh()
    return feed.snapshot
  }
  const handlers: Pick<Handlers, 'lan:state' | 'lan:request' | 'lan:line'> = {
    'lan:state': () => accept(snapshot()),
    'lan:request': (command) => session.command(command),
    'lan:line': (line) => session.line(line),
  }
  return { snapshot, handlers }
}

export type MatchFeed = ReturnType<typeof matchFeed>
