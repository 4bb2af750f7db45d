import { MATCH_KINDS } from '@shared/games'
import { requestSchemaFor } from '@shared/lan/lan-request'
import type { MatchRecord } from '@shared/lan/match-record'
import { refuse } from '@shared/base/result'
import type { MatchSession } from '@shared/lan/session/match-session'
import { z } from 'zod'
import type { LanSession } from '../../lan/lan-session'
import { answerInTurn } from '../json-lines'
import { peerState } from './peer-state'

const requestSchema = requestSchemaFor<{ do: string }>(MATCH_KINDS, 'jsonName', [
  z.object({ do: z.literal(['state', 'diagnostics', 'record']) }),
  z.object({ do: z.literal('connect'), address: z.string().max(300) }),
])

async function answer(
  session: MatchSession,
  lan: LanSession,
  record: MatchRecord | null,
  request: z.output<typeof requestSchema>,
) {
  switch (request.do) {
    case 'state':
      return { ok: true, ...peerState(session.refresh()) }
    case 'diagnostics':
      return { ok: true, ...lan.diagnostics() }
    case 'record':
      return record ? { ok: true, record } : refuse('no-record', 'No match has finished yet.')
    default: {
      const reply = await session.command({ ...request })
      if (!reply.ok) return reply
      return reply.value?.do === 'sat' ? { ok: true, table: reply.value.table } : { ok: true }
    }
  }
}

/** One at a time, to the end of the input. What a request changed is printed ahead of its reply. */
export function answerRequests(
  session: MatchSession,
  lan: LanSession,
  lastRecord: () => MatchRecord | null,
): Promise<void> {
  return answerInTurn(requestSchema, async (request) => {
    const reply = await answer(session, lan, lastRecord(), request)
    session.refresh()
    return reply
  })
}
