import { accept, refuse, type Refusal, type Result } from '../base/result'
import { listOf, plainTyping, quoted } from '../base/text'

// How a code of any kind is spelled, and found again in whatever a friend sent.

/** Crockford's base 32, which leaves out the letters that are misread. */
const DIGITS = '0123456789ABCDEFGHJKMNPQRSTVWXYZ'
const MISREAD: Record<string, string> = { O: '0', I: '1', L: '1' }
const PREFIX = 'WN'
const CHECK_DIGITS = 3
/** A prime, so that no one wrong digit and no swap of neighbours keeps the checksum. */
const CHECK_MODULUS = 32749
const MOST_DIGITS = 400
/** Room for the longest link, with a friend's words round it. */
export const LONGEST_MESSAGE = 20_000

/** What chat windows, quoted mail and people taking dictation put between a code's characters. */
const FILLER = /[\s\p{Dash}\p{Quotation_Mark}`_.,*>\\]/u
const START = new RegExp(`W${FILLER.source}*N`, 'gu')
/** Groups joined by dashes, where a chat window may have broken the line. */
const DASHED = /\bWN(?:\p{Dash}\s*[\dA-Z]{1,6}\b){2,}|WN-\d[\dA-Z]{4}(?:-[\dA-Z]{5}){2}/u
const OPENS_AS_A_CODE = new RegExp(`^${FILLER.source}*WN${FILLER.source}*[\\dIL]`, 'u')

const IN_A_LINK = /#(WN\p{Dash}\S*)/u
/** A host's address, and the key that lets a guest in. */
const INVITATION = /\bhttp:\/\/[^\s/]+:\d+\/#(?!WN-)[\w-]{22}/i

/** What a whole case starts with, where it stands in place of a code. */
export const PACKED_TAG = `${PREFIX}-case-`
const TAG = [...PACKED_TAG].join(String.raw`[\s>\\]*`).replaceAll('-', String.raw`\p{Dash}`)
/** At the end of a word it takes a version and a length to tell it from "a well-known-case-study". */
export const PACKED_START = new RegExp(String.raw`(?<![a-z])${TAG}|${TAG}(?=\d+-\d+-)`, 'iu')

export const MESSAGE_TOO_LONG = refuse(
  'bad-code',
  `A message with a code or a link has at most ${LONGEST_MESSAGE} characters.`,
)
export const MISTYPED = refuse(
  'bad-code',
  'That case code has a wrong or missing character. Check it against the original.',
)
export const NEWER = refuse(
  'newer-code',
  'That case code comes from a newer release of Wumpus Noir. Update to play it.',
)

export type Field = readonly [value: number, bits: number]

/** Takes the next so many bits of a code, at most 32. Past its end there are none, which reads as 0. */
export type TakeBits = (bits: number) => number

/** By shifts, since a bot asks for thousands of codes a second. A field has at most 24 bits. */
function toDigits(fields: readonly Field[]): string {
  let digits = ''
  let pending = 0
  let pendingBits = 0
  for (const [value, bits] of fields) {
    pending = (pending << bits) | value
    for (pendingBits += bits; pendingBits >= 5; pendingBits -= 5)
      digits += DIGITS[(pending >> (pendingBits - 5)) & 31]
  }
  return pendingBits === 0 ? digits : digits + DIGITS[(pending << (5 - pendingBits)) & 31]
}

const addToChecksum = (sum: number, digit: string) => (sum * 32 + DIGITS.indexOf(digit)) % CHECK_MODULUS

const grouped = (digits: string) => PREFIX + digits.replace(/.{1,5}/g, '-$&')

/** The fields, high bit first, then the check digits. The first five bits say what format the rest has. */
export function spellCode(fields: readonly Field[]): string {
  const body = toDigits(fields)
  return grouped(body + toDigits([[[...body].reduce(addToChecksum, 1), 5 * CHECK_DIGITS]]))
}

interface Candidate {
  digits: string
  /** Whether it stands clear of the text on both sides. Only then is it unlikely to have checked out by chance. */
  apart: boolean
}

/** Every run of digits after a WN that ends in its own check digits. */
function* candidatesIn(text: string): Generator<Candidate> {
  for (const { index, 0: prefix } of text.matchAll(START)) {
    const startsWord = !/[\dA-Z]/.test(text[index - 1] ?? '')
    let digits = ''
    let sum = 1
    let lastThree = 0
    for (let at = index + prefix.length; at < text.length && digits.length < MOST_DIGITS; at++) {
      const digit = MISREAD[text[at]!] ?? text[at]!
      if (!DIGITS.includes(digit)) {
        if (FILLER.test(digit)) continue
        break
      }
      digits += digit
      lastThree = (lastThree * 32 + DIGITS.indexOf(digit)) % 32 ** CHECK_DIGITS
      if (digits.length <= CHECK_DIGITS) continue
      sum = addToChecksum(sum, digits.at(-CHECK_DIGITS - 1)!)
      if (sum === lastThree)
        yield { digits, apart: startsWord && !/^-?[\dA-Z]/.test(text.slice(at + 1, at + 3)) }
    }
  }
}

function bitsOf(digits: string): TakeBits {
  const binary = digits.replace(/./g, (digit) => DIGITS.indexOf(digit).toString(2).padStart(5, '0'))
  let position = 0
  return (bits) => parseInt(`0${binary.slice(position, (position += bits))}`, 2)
}

const percentDecoded = (text: string) =>
  text.replace(/(?:%[\da-f]{2})+/gi, (escapes) => {
    try {
      return decodeURIComponent(escapes)
    } catch {
      return escapes
    }
  })

/** A message as it was sent. A mail filter that wraps a link in its own escapes it a second time. */
export const unescaped = (message: string): string => plainTyping(percentDecoded(percentDecoded(message)))

const tidied = (message: string) => unescaped(message).toUpperCase()

export const ambiguous = (codes: readonly string[]): Refusal =>
  refuse(
    'several-cases',
    `That message holds ${codes.length} different cases${codes.length > 3 ? '' : `, ${listOf(codes.map(quoted))}`}. Give just the one that you mean.`,
  )

/** The one good code in a message. `unpack` reads a code's fields, and `write` spells what it read. */
export function findCode<T>(
  message: string,
  unpack: (take: TakeBits) => Result<T>,
  write: (value: T) => string,
): Result<T> {
  if (message.length > LONGEST_MESSAGE) return MESSAGE_TOO_LONG
  const text = tidied(message)
  const found = new Map<string, T>()
  let refusal: Refusal | undefined
  for (const { digits, apart } of candidatesIn(text)) {
    const read = unpack(bitsOf(digits.slice(0, -CHECK_DIGITS)))
    // Only the one spelling of a case is a code: no spare digits, and no field that is out of range.
    if (read.ok && write(read.value) === grouped(digits)) found.set(grouped(digits), read.value)
    if (!read.ok && apart) refusal ??= read
  }
  if (found.size > 1) return ambiguous([...found.keys()])
  return found.size === 1 ? accept([...found.values()][0]!) : (refusal ?? whyNoCode(message, text))
}

function whyNoCode(message: string, text: string): Refusal {
  if (mentionsInvitation(message))
    return refuse(
      'invitation',
      'That link invites you to somebody’s table, and is not a case. Open it in a browser.',
    )
  if (/\bHTTPS?:\/\//.test(text) && !mentionsCode(message))
    return refuse('bad-code', `That link names no case: one that does ends in #${PREFIX}- and a code.`)
  const meant = [...(DASHED.exec(text)?.[0] ?? IN_A_LINK.exec(text)?.[1] ?? text)].filter(
    (character) => !FILLER.test(character),
  )
  if (!meant.join('').startsWith(PREFIX))
    return refuse('bad-code', `${quoted(message)} is not a case code: those start with ${PREFIX}-.`)
  const stray = meant.find((character) => !DIGITS.includes(MISREAD[character] ?? character))
  return stray ? refuse('bad-code', `A case code never holds ${quoted(stray)}.`) : MISTYPED
}

/** The codes that stand in a message, each in its own spelling, whatever cases they name. */
export const codesIn = (message: string): string[] =>
  [...candidatesIn(tidied(message.slice(0, LONGEST_MESSAGE)))].flatMap(({ digits, apart }) =>
    apart ? [grouped(digits)] : [],
  )

export const mentionsInvitation = (message: string): boolean =>
  INVITATION.test(unescaped(message.slice(0, LONGEST_MESSAGE)))

/** Whether a line, a pasted message or a page's hash is meant to give a code or a case's link, be it good or mistyped. */
export function mentionsCode(message: string): boolean {
  const text = tidied(message.slice(0, LONGEST_MESSAGE))
  return (
    [DASHED, OPENS_AS_A_CODE, IN_A_LINK, PACKED_START].some((sign) => sign.test(text)) ||
    codesIn(message).length > 0
  )
}
