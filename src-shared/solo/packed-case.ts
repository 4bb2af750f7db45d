import { sha256 } from '@noble/hashes/sha2.js'
import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate/browser'
import { z } from 'zod'
import { accept, refuse, type Result } from '../base/result'
import { NEWER_FORMAT, readStored } from '../base/stored'
import { codesIn, LONGEST_MESSAGE, PACKED_START, PACKED_TAG, unescaped } from './code-text'

// A case that no code can deal travels whole, as WN-case-VERSION-LENGTH-BODY. The body is letters and digits alone, so
// whatever else a chat program puts into it is passed over, and the length says where it ends.

const VERSION = 1
const LONGEST_PACKED = 16_000
const LARGEST_UNPACKED = 128 * 1024
const CHECK_BYTES = 4

const DIGITS = '0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz'
/** Five bytes fit in seven digits, and in a number. */
const [BLOCK_BYTES, BLOCK_DIGITS] = [5, 7]

export const CUT_OFF = 'cut-off-link'
const cutOff = (where: string) =>
  refuse(CUT_OFF, `That link is cut short${where}. Copy all of it, or ask for the case file.`)
const DAMAGED = refuse(
  'bad-link',
  'That link is damaged: some of it was changed or lost on the way. Copy it again, or ask for the case file.',
)
const RECASED = refuse(
  'bad-link',
  'That link is damaged: its letter case was changed on the way. Copy it again, or ask for the case file.',
)

/** `code` names the case, and tells its kind. The rest is that kind's own. */
const contentsSchema = z.looseObject({ code: z.string() })
export type PackedCase = z.output<typeof contentsSchema>

/** Rewrites each block of `from` places as one of `to` places, high place first. */
function rebase(values: ArrayLike<number>, from: [number, number], to: [number, number]): number[] | null {
  const [[fromBase, fromPlaces], [toBase, toPlaces]] = [from, to]
  const rebased: number[] = []
  for (let at = 0; at < values.length; at += fromPlaces) {
    let block = 0
    for (let place = 0; place < fromPlaces; place++) block = block * fromBase + (values[at + place] ?? 0)
    if (block >= 256 ** BLOCK_BYTES) return null
    const places = Array.from({ length: toPlaces }, () => {
      const place = block % toBase
      block = (block - place) / toBase
      return place
    })
    rebased.push(...places.reverse())
  }
  return rebased
}

const checkOf = (bytes: Uint8Array) => sha256(bytes).subarray(0, CHECK_BYTES)

export function pack(contents: PackedCase): Result<string> {
  const json = strToU8(JSON.stringify(contents))
  const deflated = deflateSync(json, { level: 9 })
  const blocks = Math.ceil((CHECK_BYTES + deflated.length) / BLOCK_BYTES)
  if (blocks * BLOCK_DIGITS > LONGEST_PACKED || json.length > LARGEST_UNPACKED)
    return refuse(
      'too-large',
      `This case has too many words for a link of ${LONGEST_PACKED} characters. Send its file instead.`,
    )
  const bytes = new Uint8Array(blocks * BLOCK_BYTES)
  bytes.set(deflated, CHECK_BYTES)
  bytes.set(checkOf(bytes.subarray(CHECK_BYTES)))
  const body = rebase(bytes, [256, BLOCK_BYTES], [DIGITS.length, BLOCK_DIGITS])!.map((digit) => DIGITS[digit])
  return accept(`${PACKED_TAG}${VERSION}-${body.length}-${body.join('')}`)
}

/** `text` is what follows the tag. */
function unpack(text: string): Result<PackedCase> {
  const squeezed = text.replace(/\p{Dash}/gu, '-').replace(/[^\dA-Za-z-]/g, '')
  const version = parseInt(squeezed)
  if (version > VERSION)
    return refuse(NEWER_FORMAT, 'That link comes from a newer release of Wumpus Noir. Update to play it.')
  const [head, stated] = /^1-+(\d+)-/.exec(squeezed) ?? []
  if (!head) return /^1?-*\d*$/.test(squeezed) ? cutOff('') : DAMAGED
  const length = Number(stated)
  if (length > LONGEST_PACKED)
    return refuse(
      'too-large',
      `That link is over the limit of ${LONGEST_PACKED} characters. Ask for the case file.`,
    )
  const body = squeezed.slice(head.length).replaceAll('-', '').slice(0, length)
  if (body.length < length) return cutOff(`: it has ${body.length} of its ${length} characters`)

  const digits = Array.from(body, (digit) => DIGITS.indexOf(digit))
  const bytes = Uint8Array.from(rebase(digits, [DIGITS.length, BLOCK_DIGITS], [256, BLOCK_BYTES]) ?? [])
  const deflated = bytes.subarray(CHECK_BYTES)
  if (length % BLOCK_DIGITS !== 0 || !checkOf(deflated).every((byte, at) => byte === bytes[at]))
    return /[a-z]/.test(body) && /[A-Z]/.test(body) ? DAMAGED : RECASED
  const json = inflated(deflated)
  if (!json.ok) return json
  const contents = readStored(json.value, contentsSchema, Infinity)
  return contents.ok && codesIn(contents.value.code)[0] === contents.value.code ? contents : DAMAGED
}

function inflated(deflated: Uint8Array): Result<string> {
  try {
    // Given a buffer, it never takes a larger one.
    const json = inflateSync(deflated, { out: new Uint8Array(LARGEST_UNPACKED + 1) })
    return json.length > LARGEST_UNPACKED
      ? refuse('too-large', `That link unpacks to more than the limit of ${LARGEST_UNPACKED / 1024} KiB.`)
      : accept(strFromU8(json))
  } catch {
    return DAMAGED
  }
}

/** The packed cases in a message. A broken one is refused, unless it stands beside a good one, as a shortened label does. */
export function packedIn(message: string): Result<PackedCase[]> {
  const read = unescaped(message.slice(0, LONGEST_MESSAGE)).split(PACKED_START).slice(1).map(unpack)
  const good = read.flatMap((each) => (each.ok ? [each.value] : []))
  return (good.length === 0 && read.find((each) => !each.ok)) || accept(good)
}
