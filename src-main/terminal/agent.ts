import { NO_CASE } from '@shared/words/refusals'
import type { CaseRequest } from '@shared/solo/case-kind'
import { z } from 'zod'
import { viewReply } from './agent-replies'
import { answerIn, requestSchema, unstoredSession, type Request } from './agent-requests'
import { answerInBatches } from './json-lines'
import { orWrongCall } from '../print/wrong-call'
import { CASE_KINDS } from '@shared/games'
import { kindAskedBy } from '@shared/solo/request'

/** The arena takes no `share`, since a link holds the answer. */
const agentSchema = z.discriminatedUnion('do', [requestSchema, z.object({ do: z.literal('share') })])

/** Solo cases over JSON Lines. `defaults` are the command line's own options. */
export async function runAgent(defaults: CaseRequest | null): Promise<void> {
  process.prependListener('SIGINT', () => process.exit(0))
  const session = unstoredSession()
  // Options that give no case are a wrong call, so their case is dealt at once, and kept for the first bare `new`.
  let dealt = defaults && orWrongCall(await session.deal(defaults))

  async function start({ do: _, ...asked }: Extract<Request, { do: 'new' }>): Promise<object> {
    const ready = Object.keys(asked).length === 0 && !defaults?.daily ? dealt : null
    dealt = null
    const started = ready
      ? session.startDealt(ready)
      : await session.start(defaults ? withDefaults(asked, defaults) : asked)
    return started.ok ? viewReply(started.value, false) : started
  }

  await answerInBatches(agentSchema, (request) => {
    if (request.do === 'share')
      return session.past
        .share()
        .then((share) => (share.ok ? { ok: true, link: share.value.link, text: share.value.text } : share))
    if (request.do === 'new') return start(request)
    return session.inHand ? answerIn(session, session.inHand, request) : NO_CASE
  })
}

/** Options fill in what a request leaves out, but never with something that it cannot go with. */
function withDefaults(asked: CaseRequest, defaults: CaseRequest): CaseRequest {
  if (Object.keys(asked).length === 0) return defaults
  if (asked.case !== undefined) return asked
  const kind = kindAskedBy(CASE_KINDS, asked) ?? kindAskedBy(CASE_KINDS, defaults) ?? CASE_KINDS[0]
  return kind.agent.withDefaults(asked, defaults)
}
