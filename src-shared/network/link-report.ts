import { bytesToHex, concatBytes, hexToBytes } from '@noble/hashes/utils.js'
import { octetsOf, type Endpoint } from './address'

// The body of a transport packet: whom its sender hears, and where others may be found.

const KIND = 1
const FILTER_BYTES = 32
const ID_BYTES = 8
const HEAD_BYTES = 3 + 2 * FILTER_BYTES
const ENTRY_BYTES = ID_BYTES + 6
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

export const encodeLinkReport = ({ round, heard, heardByMulticast, introductions }: LinkReport): Uint8Array =>
  concatBytes(
    Uint8Array.of(KIND, round),
    heard,
    heardByMulticast,
    Uint8Array.of(introductions.length),
    ...introductions.map(({ id, address, port }) =>
      Uint8Array.of(...hexToBytes(id), ...octetsOf(address), port >> 8, port & 255),
    ),
  )

/** Null for another kind of body or a broken one. Bytes past the end are left for later versions. */
export function decodeLinkReport(body: Uint8Array): LinkReport | null {
  if (body.length < HEAD_BYTES || body[0] !== KIND || body[1]! >= ROUNDS) return null
  const count = body[HEAD_BYTES - 1]!
  if (count > MOST_INTRODUCTIONS || body.length < HEAD_BYTES + count * ENTRY_BYTES) return null
  return {
    round: body[1]!,
    heard: body.slice(2, 2 + FILTER_BYTES),
    heardByMulticast: body.slice(2 + FILTER_BYTES, 2 + 2 * FILTER_BYTES),
    introductions: Array.from({ length: count }, (_, index) => {
      const entry = body.subarray(HEAD_BYTES + index * ENTRY_BYTES)
      return {
        id: bytesToHex(entry.subarray(0, ID_BYTES)),
        address: entry.subarray(ID_BYTES, ID_BYTES + 4).join('.'),
        port: entry[ID_BYTES + 4]! * 256 + entry[ID_BYTES + 5]!,
      }
    }),
  }
}
