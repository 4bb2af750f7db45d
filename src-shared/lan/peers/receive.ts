import type { LocalPeers } from './local-peers'
import type { Message, Operation } from '../wire/messages'
import {
  isAuthentic,
  isRecord,
  isTransport,
  peek,
  PROTOCOL_VERSION,
  readMessage,
  readRecord,
  type Header,
  type Keys,
} from '../wire/packet'
import { TIMING } from '../wire/limits'
import { looksAlike } from '../wire/sameness'

type Reason =
  | Exclude<ReturnType<typeof peek>, Header>
  | 'bad-signature'
  | 'malformed'
  | 'departed'
  | 'roster-full'
  | 'offline'

/** What became of a datagram. `duplicate`, `unread` and `own` are decided before verifying, so their ids are only claims. */
export type Fate =
  | {
      kind: 'accepted'
      id: string
      sequence: number
      operation: Exclude<Operation, 'transport' | `${string}-record`>
      /** Whether no later packet of this sender's has been heard. */
      newest: boolean
    }
  | { kind: 'transport'; id: string; sequence: number; body: Uint8Array }
  | { kind: 'duplicate'; id: string; sequence: number }
  /** One of a crowd has said nothing that this peer needs. Nothing has been changed by it. */
  | { kind: 'unread'; id: string; sequence: number }
  | { kind: 'own' }
  | { kind: 'other-version'; id: string; version: number }
  | { kind: 'dropped'; reason: Reason }

const dropped = (reason: Reason): Fate => ({ kind: 'dropped', reason })

/** Signatures are most of the cost of a crowd, and most of what a crowd says is of other people's matches. */
function isNeedless(now: number, id: string, { operation, body }: Message, locals: LocalPeers): boolean {
  const { roster } = locals
  if (!roster.isInCrowd(id)) return false
  const { state, heardAt } = roster.get(id)!
  if (now >= heardAt + TIMING.crowdGap) return false
  const knows = (match = '') => locals.peers.some(({ matches }) => matches.get(match))
  if (operation === 'play') return !knows(body.match)
  if (operation === 'entry') return !knows(readRecord('entry-record', body.record)?.body.match)
  if (operation !== 'state' || body.place?.wants) return false
  return looksAlike(body, state) && !body.unfinished.some(({ match }) => knows(match))
}

/** The checks that a datagram must pass, the cheapest first. */
export function receive(now: number, datagram: Uint8Array, locals: LocalPeers, keys: Keys): Fate {
  const { roster } = locals
  if (!locals.online) return dropped('offline')
  const header = peek(datagram)
  if (typeof header === 'string') return dropped(header)
  const { id, version, sequence } = header
  if (locals.has(id)) return { kind: 'own' }
  if (roster.hasDeparted(id)) return dropped('departed')
  if (!roster.isFresh(now, id, isTransport(datagram) ? 'transports' : 'packets', sequence)) {
    return { kind: 'duplicate', id, sequence }
  }
  const message = version === PROTOCOL_VERSION ? readMessage(datagram) : undefined
  if (message === null || (message && isRecord(message))) {
    return dropped('malformed')
  }
  if (message && isNeedless(now, id, message, locals)) return { kind: 'unread', id, sequence }
  if (!isAuthentic(datagram, keys)) return dropped('bad-signature')
  const sender = roster.admit(now, id, version, false)
  if (!sender) return dropped('roster-full')

  if (!message) {
    roster.heard(now, sender, sequence)
    return { kind: 'other-version', id, version }
  }
  if (message.operation === 'transport') {
    sender.transports.mark(now, sequence)
    return { kind: 'transport', id, sequence, body: new Uint8Array(message.body.bytes) }
  }
  const newest = locals.deliver(now, sender, sequence, message)
  return { kind: 'accepted', id, sequence, operation: message.operation, newest }
}
