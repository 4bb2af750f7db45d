import { z } from 'zod'
import type { Pushes, Replies } from '../ipc'
import { refuse, type Refusal, type Result } from '../base/result'
import { SPECIES } from '../lan/terms'
import { GUEST_LIMITS } from './limits'
import type { Invitation } from './status'

// What a guest's page and the host say over their WebSocket, each message as JSON.

export const SOCKET_PATH = '/socket'

/** The link's key, or the code. */
const pass = z.string().max(100)

/** A page's first message. */
export const entrySchema = z.discriminatedUnion('as', [
  z.object({ as: z.literal('guest'), pass, name: z.string(), species: z.enum(SPECIES).optional() }),
  z.object({ as: z.literal('screen'), pass }),
  /** `sameTab` takes the seat even from a line that seems alive, which a second tab may not. */
  z.object({ as: z.literal('returning'), ticket: z.string().max(100), sameTab: z.boolean() }),
])
export type Entry = z.output<typeof entrySchema>

/** Every later one. */
export const askSchema = z.object({ id: z.int(), intent: z.string(), payload: z.unknown().optional() })

export interface Welcome {
  type: 'welcome'
  /** Brings this guest back, with no key. A big screen has none. */
  ticket: string | null
  lan: Replies['lan:state']
  /** Set for one who was away so long that they start again as a new player. */
  seatLost: boolean
}

export type HostMessage =
  | Welcome
  /** The id is null for a message that could not be read. */
  | { type: 'reply'; id: number | null; result: Result<unknown> }
  | { type: 'lan'; change: Pushes['lan'] }
  /** Only to a big screen. */
  | { type: 'invitation'; invitation: Invitation }
  | { type: 'pulse' }
  /** The last message on a line. */
  | { type: 'farewell'; refusal: Refusal }

export const TOO_LONG = refuse('too-long', `A message has at most ${GUEST_LIMITS.messageBytes / 1024} KiB.`)

/** After these farewells the seat is kept, and the page calls again. */
export const isPassing = ({ error }: Refusal): boolean => ['stalled', 'silent', 'unreachable'].includes(error)
