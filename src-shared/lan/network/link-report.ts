import * as bytes from '../wire/bytes'
import { addressFrom, bytesOf, type Endpoint } from './address'

// The body of a transport packet: whom its sender hears, and where others may be found.

const FILTER_BYTES = 32

export const ROUNDS = 4
export const MOST_INTRODUCTIONS = 32

export interface Introduction extends Endpoint {
  id: string
}

/**
 * The filters are Bloom filters, so that a report's size does not grow with the roster. Their "no" is certain.
 * Each round reads other bytes of an id, so a false "yes" does not last.
 */
export interface LinkReport {
  round: number
  heard: Uint8Array
  heardByMulticast: Uint8Array
  /** Null if there is nobody to name. */
  heardOnlyByBroadcast: Uint8Array | null
  /** Whether the sender hears somebody's multicast by IPv6 alone, and so asks all to use that too. */
  wantsIpv6: boolean
  /** The sender's own port while it answers somebody from the shared one, and otherwise 0. */
  ownPort: number
  introductions: Introduction[]
}

const bitsOf = (id: string, round: number): number[] =>
  [4 * round, 4 * round + 2].map((at) => parseInt(id.slice(at, at + 2), 16))

export function filterOf(ids: readonly string[], round: number): Uint8Array {
  const filter = new Uint8Array(FILTER_BYTES)
  for (const id of ids) for (const bit of bitsOf(id, round)) filter[bit >> 3]! |= 1 << (bit & 7)
  return filter
}

export const mayHold = (filter: Uint8Array, round: number, id: string): boolean =>
  bitsOf(id, round).every((bit) => filter[bit >> 3]! & (1 << (bit & 7)))

const filter = bytes.raw(FILTER_BYTES)
const address = bytes.mapped(
  bytes.checked(bytes.blob(bytes.u8), ({ length }) => length === 4 || length === 16),
  addressFrom,
  (text) => Uint8Array.from(bytesOf(text)),
)

const linkReport: bytes.Codec<LinkReport> = bytes.struct({
  round: bytes.ranged(bytes.u8, 0, ROUNDS - 1),
  heard: filter,
  heardByMulticast: filter,
  heardOnlyByBroadcast: bytes.optional(filter),
  wantsIpv6: bytes.flag,
  ownPort: bytes.u16,
  introductions: bytes.list(
    bytes.struct({ id: bytes.hex(8), address, port: bytes.u16 }),
    0,
    MOST_INTRODUCTIONS,
  ),
})

export const encodeLinkReport = (report: LinkReport): Uint8Array => bytes.encode(linkReport, report)

/** Null for a broken one. */
export const decodeLinkReport = (body: Uint8Array): LinkReport | null => bytes.decode(linkReport, body)
