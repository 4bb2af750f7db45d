import { CAVE_NAMES } from '../cave/catalogue'
import { MAX_ROOMS, MIN_ROOMS, type Exits } from '../cave/cave'
import { checkCave } from '../cave/own-cave'
import { accept, refuse, type Result } from '../result'
import { quoted } from '../text'
import { builtInCave, type CaseSpec } from './spec'
import type { RuleSetName } from './terms'

/** Crockford's base 32, which leaves out the letters that are misread. */
const DIGITS = '0123456789ABCDEFGHJKMNPQRSTVWXYZ'
const PREFIX = 'WN'
const FORMAT = 1
/** A rule set at one version, by its number in the code. Changed rules take a new number. */
const EDITIONS: readonly RuleSetName[] = ['noir', 'yob', 'gookin']
const OWN_CAVE = 15
const CHECK_DIGITS = 3
/** A prime, so that no one wrong digit and no swap of neighbours keeps the checksum. */
const CHECK_MODULUS = 32749
const LONGEST_TYPED = 2000

const MISTYPED = refuse(
  'bad-code',
  'That case code has a wrong or missing character. Check it against the original.',
)
const NEWER = refuse(
  'newer-code',
  'That case code comes from a newer release of Wumpus Noir. Update to play it.',
)

type Field = readonly [value: number, bits: number]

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

function checksum(digits: string): string {
  let sum = 1
  for (const digit of digits) sum = (sum * 32 + DIGITS.indexOf(digit)) % CHECK_MODULUS
  return toDigits([[sum, 5 * CHECK_DIGITS]])
}

export function writeCaseCode({ rules, caveKind, cave, fair, seedHash }: CaseSpec): string {
  const own = caveKind === 'custom'
  const body = toDigits([
    [FORMAT, 5],
    [EDITIONS.indexOf(rules), 5],
    [own ? OWN_CAVE : CAVE_NAMES.indexOf(caveKind), 4],
    [Number(fair), 1],
    [cave.length, 6],
    ...[0, 4, 8, 12].map((at): Field => [parseInt(seedHash.slice(at, at + 4), 16), 16]),
    ...(own ? cave.flat().map((exit): Field => [exit, 6]) : []),
  ])
  return PREFIX + (body + checksum(body)).replace(/.{1,5}/g, '-$&')
}

export function readCaseCode(typed: string): Result<CaseSpec> {
  const digits = digitsOf(typed)
  if (!digits.ok) return digits
  const body = digits.value.slice(0, -CHECK_DIGITS)
  if (body === '' || body + checksum(body) !== digits.value) return MISTYPED
  const spec = unpack([...body].map((digit) => DIGITS.indexOf(digit).toString(2).padStart(5, '0')).join(''))
  // Only the one spelling of a case is a code: no spare digits, and no size that its cave does not have.
  if (spec.ok && writeCaseCode(spec.value).replaceAll('-', '') !== PREFIX + digits.value) return MISTYPED
  return spec
}

/** Undoes what chat windows, and people taking dictation, do to a code. */
function digitsOf(typed: string): Result<string> {
  if (typed.length > LONGEST_TYPED) return refuse('bad-code', 'That is too long to be a case code.')
  const bare = typed
    .normalize('NFKC')
    .toUpperCase()
    .replace(/[\s\p{Dash}\p{Cf}\p{Quotation_Mark}`_.,]/gu, '')
  if (!bare.startsWith(PREFIX)) {
    return refuse('bad-code', `${quoted(typed)} is not a case code: those start with ${PREFIX}-.`)
  }
  const digits = bare.slice(PREFIX.length).replaceAll('O', '0').replace(/[IL]/g, '1')
  const stray = [...digits].find((digit) => !DIGITS.includes(digit))
  return stray ? refuse('bad-code', `A case code never holds ${quoted(stray)}.`) : accept(digits)
}

function unpack(binary: string): Result<CaseSpec> {
  let position = 0
  const takeBig = (width: number) => BigInt(`0b0${binary.slice(position, (position += width))}`)
  const take = (width: number) => Number(takeBig(width))

  const format = take(5)
  const rules = EDITIONS[take(5)]
  const caveNumber = take(4)
  const caveKind = caveNumber === OWN_CAVE ? 'custom' : CAVE_NAMES[caveNumber]
  if (format > FORMAT || !rules || !caveKind) return NEWER
  const fair = take(1) === 1
  const rooms = take(6)
  const seedHash = takeBig(64).toString(16).padStart(16, '0')

  if (caveKind === 'custom') {
    const cave = checkCave(Array.from({ length: rooms }, (): Exits => [take(6), take(6), take(6)]))
    return cave.ok ? accept({ rules, caveKind, cave: cave.value, fair, seedHash }) : cave
  }
  if (rooms < MIN_ROOMS || rooms > MAX_ROOMS || rooms % 2 === 1) return MISTYPED
  return accept({ rules, caveKind, cave: builtInCave(caveKind, rooms, seedHash), fair, seedHash })
}
