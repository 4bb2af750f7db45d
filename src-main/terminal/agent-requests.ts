import { refuse, type Result } from '@shared/base/result'
import { caseRequestSchema, runHere } from '@shared/cases'
import { CASE_KINDS } from '@shared/games'
import type { Attempt } from '@shared/solo/attempt'
import { moveSchema, shootSchema } from '@shared/solo/record'
import { CaseSession } from '@shared/solo/session/case-session'
import { z } from 'zod'
import { HOMEPAGE } from '../homepage'
import { randomIds, systemClock } from '../solo/system'

// What a bot may ask, of `agent` or of the arena.

const OWN_REQUESTS = new Set(CASE_KINDS.flatMap(({ agent }) => Object.keys(agent.requests)))

export const requestSchema = z.discriminatedUnion('do', [
  caseRequestSchema.extend({ do: z.literal('new') }),
  moveSchema,
  shootSchema,
  z.object({
    do: z.literal(['look', 'map', 'reveal', 'hint', 'debrief', 'record', ...OWN_REQUESTS] as 'look'[]),
  }),
])
export type Request = z.output<typeof requestSchema>

export const unstoredSession = (): CaseSession =>
  new CaseSession({
    kinds: CASE_KINDS,
    clock: systemClock,
    ids: randomIds,
    jobs: runHere,
    address: HOMEPAGE,
    warn: console.error,
    failed: console.error,
  })

export function answerIn(
  session: CaseSession,
  attempt: Attempt,
  request: Exclude<Request, { do: 'new' }>,
): object | Promise<object> {
  const hand = session.hand!
  const { agent } = hand.kind
  if (request.do === 'move' || request.do === 'shoot') {
    const acted = session.act(request)
    if (!acted.ok) return acted
    return attempt.awaitsVerdict
      ? session.judged().then(() => agent.view(attempt, true))
      : agent.view(attempt, true)
  }
  switch (request.do as string) {
    case 'look':
      return agent.view(attempt, false)
    case 'map':
      return { ok: true, ...agent.map(attempt) }
    case 'reveal':
      hand.takeHelp('peek')
      return { ok: true, ...agent.reveal(attempt) }
    case 'hint':
      return reply(hand.wholeHint(), agent.hint)
    case 'debrief':
      // An outcome that the case can go on from has its debrief too, but that is help.
      if (attempt.state.outcome && !attempt.outcome)
        return reply(
          hand.helping('hint', () => hand.kind.debrief(attempt, session.jobs)),
          (debrief) => ({ debrief }),
        )
      return reply(session.past.review(attempt.id, 'debrief'), ({ debrief }) => ({ debrief }))
    case 'record':
      return { ok: true, record: agent.record?.(attempt) ?? attempt.record }
    default: {
      const own = agent.requests[request.do]?.(hand as never)
      return own
        ? reply(own, (fields) => fields)
        : refuse('bad-request', `A ${attempt.kind} case takes no "${request.do}".`)
    }
  }
}

async function reply<T>(coming: Promise<Result<T>>, fieldsOf: (value: T) => object): Promise<object> {
  const result = await coming
  return result.ok ? { ok: true, ...fieldsOf(result.value) } : result
}
