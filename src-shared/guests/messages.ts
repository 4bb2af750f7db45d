import { z } from 'zod'
import type { Snapshot, Update } from '../base/feed'
import { refuse, type Refusal } from '../base/result'
import type { MatchEvents, MatchState } from '../lan/session/match-state'
import { SPECIES } from '../lan/terms'
import { GUEST_LIMITS } from './limits'
import type { Invitation } from './status'

// What a guest's page and the host say on their line, each message as JSON.

export const LINE_PATH = '/line/'

/** Sent with each request of a line that runs over HTTP. No other site's page can add it. */
export const OWN_PAGE_HEADER = 'x-wumpus-noir'

const secret = z.string().max(100)
/** The link's key, or the code. */
const pass = secret
/** The same in all the tabs of one browser. */
const browser = secret.optional()

/** A page's first message. */
export const entrySchema = z.discriminatedUnion('as', [
  z.object({ as: z.literal('guest'), pass, browser, name: z.string(), species: z.enum(SPECIES).optional() }),
  z.object({ as: z.literal('screen'), pass, browser }),
  /** `sameTab` takes the seat even from a line that seems alive, which a second tab may not. */
  z.object({ as: z.literal('returning'), ticket: secret, sameTab: z.boolean(), pass: pass.optional() }),
])
export type Entry = z.output<typeof entrySchema>

/** Every later one is a request on the channel, in birpc's envelope. */
export const requestSchema = z.object({
  t: z.literal('q'),
  i: z.string().max(32),
  m: z.literal('ask'),
  a: z.tuple([z.string(), z.unknown().optional()]),
})

export interface Welcome {
  as: 'guest' | 'screen'
  /** Brings this page back, with no key. */
  ticket: string
  lan: Snapshot<MatchState>
  /** What the guest should be told, such as what happened while they were away. */
  notes: string[]
}

/** What the host sends unasked. */
export interface HostPushes {
  welcome: Welcome
  lan: Update<MatchEvents>
  /** Only to a big screen. */
  invitation: Invitation
  /** A message could not be read, so there is no request to answer. */
  unread: Refusal
  /** The last message on a line. */
  farewell: Refusal
}

export const TOO_LONG = refuse('too-long', `A message has at most ${GUEST_LIMITS.messageBytes / 1024} KiB.`)

/** After these farewells the seat is kept, and the page calls again. */
export const isPassing = ({ error }: Refusal): boolean =>
  ['stalled', 'silent', 'unreachable', 'refused'].includes(error)
