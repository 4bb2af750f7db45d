import { bytesToHex, concatBytes, hexToBytes } from '@noble/hashes/utils.js'
import { addressFrom, bytesOf, familyOf, type Endpoint, type Family } from './address'

// The body of a transport packet: whom its sender hears, and where others may be found.

const KIND = 1
const FILTER_BYTES = 32
const ID_BYTES = 8
const ADDRESS_BYTES = { 4: 4, 6: 16 }
const FLAGS = { wantsIpv6: 1, broadcastFilter: 2 }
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

const portBytes = (port: number) => [port >> 8, port & 255]

function encodeIntroductions(introductions: Introduction[], family: Family): Uint8Array {
  const entries = introductions
    .filter(({ address }) => familyOf(address) === family)
    .map(({ id, address, port }) => [...hexToBytes(id), ...bytesOf(address), ...portBytes(port)])
  return Uint8Array.of(entries.length, ...entries.flat())
}

export function encodeLinkReport(report: LinkReport): Uint8Array {
  const { round, heard, heardByMulticast, heardOnlyByBroadcast, wantsIpv6, ownPort, introductions } = report
  const flags = (wantsIpv6 ? FLAGS.wantsIpv6 : 0) | (heardOnlyByBroadcast ? FLAGS.broadcastFilter : 0)
  return concatBytes(
    Uint8Array.of(KIND, round),
    heard,
    heardByMulticast,
    encodeIntroductions(introductions, 4),
    Uint8Array.of(flags, ...portBytes(ownPort)),
    heardOnlyByBroadcast ?? new Uint8Array(),
    encodeIntroductions(introductions, 6),
  )
}

/** Null for another kind of body or a broken one. Bytes past the end are left for later versions. */
export function decodeLinkReport(body: Uint8Array): LinkReport | null {
  let at = 0
  const bytes = (count: number) => body.slice(at, (at += count))
  const byte = () => body[at++] ?? 0
  const port = () => 256 * byte() + byte()
  const introduced = (family: Family) =>
    Array.from({ length: byte() }, () => ({
      id: bytesToHex(bytes(ID_BYTES)),
      address: addressFrom(Array.from({ length: ADDRESS_BYTES[family] }, byte)),
      port: port(),
    }))

  if (byte() !== KIND) return null
  const report: LinkReport = {
    round: byte(),
    heard: bytes(FILTER_BYTES),
    heardByMulticast: bytes(FILTER_BYTES),
    introductions: introduced(4),
    heardOnlyByBroadcast: null,
    wantsIpv6: false,
    ownPort: 0,
  }
  // The first release's reports end here.
  if (at < body.length) {
    const flags = byte()
    report.wantsIpv6 = (flags & FLAGS.wantsIpv6) !== 0
    report.ownPort = port()
    if (flags & FLAGS.broadcastFilter) report.heardOnlyByBroadcast = bytes(FILTER_BYTES)
    report.introductions.push(...introduced(6))
  }
  const sound =
    at <= body.length && report.round < ROUNDS && report.introductions.length <= MOST_INTRODUCTIONS
  return sound ? report : null
}
