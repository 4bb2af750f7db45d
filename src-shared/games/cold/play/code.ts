import { sha256 } from '@noble/hashes/sha2.js'
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js'
import type { ColdCase } from '../cold-case'
import { TECHNIQUE_IDS, type Technique } from '../techniques'
import { GRADES, type Grade } from '../terms'
import { accept, type Result } from '../../../base/result'
import { findCode, MISTYPED, NEWER, spellCode, type Field, type TakeBits } from '../../../solo/code-text'

export const COLD_FORMAT = 2
/** A code has the number of one of these. A dealer that deals differently takes a new one, at the end. */
const DEALERS: readonly Pick<ColdSpec, 'source' | 'statements' | 'technique'>[] = [
  { source: 'dealt' },
  { source: 'written' },
  { source: 'dealt', statements: 'mixed' },
  ...TECHNIQUE_IDS.map((technique) => ({ source: 'dealt', statements: 'mixed', technique }) as const),
]
/** Where each 16 bits of the hash begin. */
const HASH_THIRDS = [0, 4, 8]
export const HASH_DIGITS = 12

/** What a cold case's code says. A written case's code tells it from others, but cannot deal it. */
export interface ColdSpec {
  rules: 'cold'
  source: 'dealt' | 'written'
  /** Without it, a dealt case has counts alone. */
  statements?: 'mixed'
  /** One that a mixed case is built round. */
  technique?: Technique
  grade: Grade
  /** 48 bits, as 12 hexadecimal digits: of the seed, or of the written case. */
  hash: string
}

export const writeColdCode = ({ source, statements, technique, grade, hash }: ColdSpec): string =>
  spellCode([
    [COLD_FORMAT, 5],
    [
      DEALERS.findIndex(
        (one) => one.source === source && one.statements === statements && one.technique === technique,
      ),
      5,
    ],
    [GRADES.indexOf(grade), 2],
    ...HASH_THIRDS.map((at): Field => [parseInt(hash.slice(at, at + 4), 16), 16]),
  ])

export const readColdCode = (message: string): Result<ColdSpec> =>
  findCode(message, (take) => (take(5) === COLD_FORMAT ? unpackCold(take) : MISTYPED), writeColdCode)

/** Reads what follows the format. */
export function unpackCold(take: TakeBits): Result<ColdSpec> {
  const dealer = DEALERS[take(5)]
  const grade = GRADES[take(2)]!
  const hash = HASH_THIRDS.map(() => take(16).toString(16).padStart(4, '0')).join('')
  return dealer ? accept({ rules: 'cold', ...dealer, grade, hash }) : NEWER
}

/** Only the puzzle counts, so a case whose words have been edited is still the same case. */
export function writtenSpecOf({
  grade,
  district,
  start,
  wumpus,
  pits,
  bats,
  loud,
  witnesses,
  law,
}: ColdCase): ColdSpec {
  const statements = witnesses.map(({ room, form, kind, count, rooms, other, cop }) => [
    room,
    kind,
    count,
    rooms,
    cop,
    ...(form ? [form, other?.kind, other?.rooms] : []),
  ])
  const puzzle = JSON.stringify([
    district,
    start,
    wumpus,
    pits,
    bats,
    loud,
    statements,
    ...(law ? [law] : []),
  ])
  return {
    rules: 'cold',
    source: 'written',
    grade,
    hash: bytesToHex(sha256(utf8ToBytes(puzzle))).slice(0, HASH_DIGITS),
  }
}
