import { lanRequestSchema } from '@shared/protocol/lan-request'
import { z } from 'zod'
import type { LanSession } from '../../lan/lan-session'
import { answerInTurn } from '../json-lines'
import { peerState } from './peer-state'

const requestSchema = z.discriminatedUnion('do', [
  ...lanRequestSchema.options,
  z.object({ do: z.literal(['state', 'diagnostics']) }),
  z.object({ do: z.literal('connect'), address: z.string().max(300) }),
])

async function answer(session: LanSession, request: z.output<typeof requestSchema>): Promise<object> {
  switch (request.do) {
    case 'state':
      return { ok: true, ...peerState(session.state()) }
    case 'diagnostics':
      return { ok: true, ...session.diagnostics() }
    default: {
      const result = await (request.do === 'connect'
        ? session.connect(request.address)
        : session.request(request))
      return result.ok ? { ok: true, ...result.value } : result
    }
  }
}

/** One at a time, to the end of the input. `tell` prints what a request changed, ahead of its reply. */
export function answerRequests(session: LanSession, tell: () => void): Promise<void> {
  return answerInTurn(requestSchema, async (request) => {
    const reply = await answer(session, request)
    tell()
    return reply
  })
}
