import type { Result } from '@shared/base/result'
import { runHere } from '@shared/solo/session/case-jobs'
import { CaseSession } from '@shared/solo/session/case-session'
import { NO_STORE } from '@shared/solo/session/case-store'
import type { Attempt } from '@shared/solo/attempt'
import { caseRequestSchema, moveSchema, shootSchema } from '@shared/solo/request'
import { z } from 'zod'
import { randomIds, systemClock } from '../solo/system'
import { hintFields, mapReply, revealReply, viewReply } from './agent-replies'

// What a bot may ask, of `agent` or of the arena.

export const requestSchema = z.discriminatedUnion('do', [
  caseRequestSchema.extend({ do: z.literal('new') }),
  moveSchema,
  shootSchema,
  z.object({ do: z.literal(['look', 'map', 'reveal', 'odds', 'hint', 'debrief', 'record']) }),
])
export type Request = z.output<typeof requestSchema>

export const unstoredSession = (): CaseSession =>
  new CaseSession({
    store: NO_STORE,
    clock: systemClock,
    ids: randomIds,
    jobs: runHere,
    failed: console.error,
  })

export function answerIn(
  session: CaseSession,
  attempt: Attempt,
  request: Exclude<Request, { do: 'new' }>,
): object | Promise<object> {
  switch (request.do) {
    case 'move':
    case 'shoot': {
      const acted = session.act(request)
      if (!acted.ok) return acted
      const awaitsVerdict = attempt.kind === 'cold' && attempt.state.outcome
      return awaitsVerdict ? session.judged().then(() => viewReply(attempt, true)) : viewReply(attempt, true)
    }
    case 'look':
      return viewReply(attempt, false)
    case 'map':
      return mapReply(attempt)
    case 'reveal':
      session.takeHelp('peek')
      return revealReply(attempt)
    case 'odds':
      return reply(session.odds(), ({ odds, exact, safe }) => ({ ...odds, exact, safe }))
    case 'hint':
      return reply(session.advice(), hintFields)
    case 'debrief':
      return reply(session.debrief(attempt.id), (debrief) => ({ debrief }))
    case 'record':
      return { ok: true, record: attempt.record }
  }
}

async function reply<T>(coming: Promise<Result<T>>, fieldsOf: (value: T) => object): Promise<object> {
  const result = await coming
  return result.ok ? { ok: true, ...fieldsOf(result.value) } : result
}
