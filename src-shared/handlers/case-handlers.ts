import { accept, withoutValue } from '../base/result'
import { tableOf } from '../base/tables'
import { KIND_INTENTS, type KindReplies } from '../cases'
import { takeLine } from '../solo/session/case-line'
import type { CaseSession } from '../solo/session/case-session'
import type { Handlers, HandlersOf } from './answer'

type KindHandlers = Pick<Handlers, keyof KindReplies>

export const caseHandlers = (
  session: CaseSession,
): Omit<HandlersOf<'case' | 'daily'>, 'case:state'> & KindHandlers => ({
  ...(tableOf(
    Object.keys(KIND_INTENTS),
    (name) => (payload: unknown) => KIND_INTENTS[name]!.answer(session, payload),
  ) as KindHandlers),
  'case:new': (request) => session.start(request).then(withoutValue),
  'case:do': (command) => session.command(command),
  'case:line': (line) => takeLine(session, line),
  'daily:calendar': () => session.past.calendar().then(accept),
})
