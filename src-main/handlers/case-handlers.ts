import type { Hint } from '@shared/games/classic/detective/findings'
import { refuse, withoutValue, type Result } from '@shared/base/result'
import { takeLine } from '@shared/solo/session/case-line'
import type { CaseSession } from '@shared/solo/session/case-session'
import { CALLED_OFF } from '@shared/solo/session/case-state'
import type { HandlersOf } from './answer'
import type { Desktop } from './desktop'

const CANCELLED = refuse(CALLED_OFF, 'No file was chosen.')

export const caseHandlers = (
  session: CaseSession,
  desktop: Desktop,
): Omit<HandlersOf<'case'>, 'case:state'> => ({
  'case:new': (request) => session.start(request).then(withoutValue),
  'case:teach': () => session.teach().then(withoutValue),
  async 'case:open-file'() {
    const chosen = await desktop.chooseWrittenCase()
    if (!chosen.ok) return chosen
    return chosen.value === null ? CANCELLED : session.start(chosen.value).then(withoutValue)
  },
  'case:again': (id) => session.again(id).then(withoutValue),
  'case:do': (command) => session.command(command),
  'case:line': (line) => takeLine(session, line),
  'case:shot-chances': (path) => session.shotChances(path),
  async 'case:advice'() {
    if (session.inHand?.kind === 'cold') return refuse('no-lessons', 'Lessons are for classic cases.')
    return (await session.advice()) as Result<Hint>
  },
})
