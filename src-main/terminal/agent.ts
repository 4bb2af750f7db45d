import { NO_CASE } from '@shared/words/refusals'
import type { CaseRequest } from '@shared/solo/request'
import { viewReply } from './agent-replies'
import { answerIn, requestSchema, unstoredSession, type Request } from './agent-requests'
import { answerInBatches } from './json-lines'
import { orWrongCall } from './wrong-call'

/** Solo cases over JSON Lines. `defaults` are the command line's own options. */
export async function runAgent(defaults: CaseRequest | null): Promise<void> {
  process.prependListener('SIGINT', () => process.exit(0))
  const session = unstoredSession()
  // Options that give no case are a wrong call, so their case is dealt at once, and kept for the first bare `new`.
  let dealt = defaults && orWrongCall(await session.deal(defaults))

  async function start({ do: _, ...asked }: Extract<Request, { do: 'new' }>): Promise<object> {
    const ready = Object.keys(asked).length === 0 && !defaults?.daily ? dealt : null
    dealt = null
    const started = await (ready
      ? session.startDealt(ready)
      : session.start(defaults ? withDefaults(asked, defaults) : asked))
    return started.ok ? viewReply(started.value, false) : started
  }

  await answerInBatches(requestSchema, (request) => {
    if (request.do === 'new') return start(request)
    return session.inHand ? answerIn(session, session.inHand, request) : NO_CASE
  })
}

/** Options fill in what a request leaves out, but never with something that it cannot go with. */
function withDefaults(asked: CaseRequest, defaults: CaseRequest): CaseRequest {
  if (Object.keys(asked).length === 0) return defaults
  const settled = (request: CaseRequest) =>
    (request.case ?? request.campaign ?? request.caseText) !== undefined
  if (settled(asked) || settled(defaults)) return asked

  const { cave, rooms, exits, grade, daily, ...others } = defaults
  const isCold = ({ rules, grade }: CaseRequest) => (rules ? rules === 'cold' : grade !== undefined)
  if (isCold(asked) || (isCold(defaults) && !asked.rules)) {
    return asked.daily ? { rules: 'cold', ...asked } : { seed: others.seed, rules: 'cold', grade, ...asked }
  }
  if (asked.daily || daily) return asked
  // A cave goes with its size.
  return { ...others, ...(asked.cave || asked.exits ? {} : { cave, rooms, exits }), ...asked }
}
