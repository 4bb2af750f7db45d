import type { Hint } from '@shared/games/classic/detective/findings'
import { accept, refuse, type Result } from '@shared/base/result'
import { takeLine } from '@shared/solo/session/case-line'
import type { CaseSession } from '@shared/solo/session/case-session'
import { CALLED_OFF } from '@shared/solo/session/case-state'
import type { HandlersOf } from './answer'
import type { CaseFeed } from './case-feed'
import type { Desktop } from './desktop'

const CANCELLED = refuse(CALLED_OFF, 'No file was chosen.')

export const caseHandlers = (session: CaseSession, feed: CaseFeed, desktop: Desktop): HandlersOf<'case'> => ({
  'case:state': () => accept(feed.snapshot),
  'case:new': (request) => feed.opening(() => session.start(request)),
  'case:teach': () => feed.opening(() => session.teach()),
  async 'case:open-file'() {
    const chosen = await desktop.chooseWrittenCase()
    if (!chosen.ok) return chosen
    const caseText = chosen.value
    return caseText === null ? CANCELLED : feed.opening(() => session.start({ caseText }))
  },
  'case:again': (id) => feed.opening(() => session.again(id)),
  'case:do': (command) => feed.answering(() => session.command(command)),
  'case:line': (line) => feed.answering(() => takeLine(session, line)),
  'case:shot-chances': (path) => session.shotChances(path),
  async 'case:advice'() {
    if (session.inHand?.kind === 'cold') return refuse('no-lessons', 'Lessons are for classic cases.')
    return (await session.advice()) as Result<Hint>
  },
})
