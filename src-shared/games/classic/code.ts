import { CAVE_NAMES } from '../../cave/catalogue'
import { MAX_ROOMS, MIN_ROOMS, type Exits } from '../../cave/cave'
import { checkCave } from '../../cave/own-cave'
import { accept, type Result } from '../../base/result'
import { findCode, MISTYPED, NEWER, spellCode, type Field, type TakeBits } from '../../solo/code-text'
import { builtInCave, type CaseSpec } from './spec'
import type { RuleSetName } from './terms'

export const CLASSIC_FORMAT = 1
/** A rule set at one version, by its number in the code. Changed rules take a new number. */
const EDITIONS: readonly RuleSetName[] = ['noir', 'yob', 'gookin']
const OWN_CAVE = 15
/** Where each 16 bits of a seed's hash begin. */
const HASH_QUARTERS = [0, 4, 8, 12]

export function writeCaseCode({ rules, caveKind, cave, fair, seedHash }: CaseSpec): string {
  const own = caveKind === 'custom'
  return spellCode([
    [CLASSIC_FORMAT, 5],
    [EDITIONS.indexOf(rules), 5],
    [own ? OWN_CAVE : CAVE_NAMES.indexOf(caveKind), 4],
    [Number(fair), 1],
    [cave.length, 6],
    ...HASH_QUARTERS.map((at): Field => [parseInt(seedHash.slice(at, at + 4), 16), 16]),
    ...(own ? cave.flat().map((exit): Field => [exit, 6]) : []),
  ])
}

/** A classic case's code, which may be anywhere in a message. */
export const readCaseCode = (message: string): Result<CaseSpec> =>
  findCode(message, (take) => (take(5) > CLASSIC_FORMAT ? NEWER : unpackClassic(take)), writeCaseCode)

/** Reads what follows the format. */
export function unpackClassic(take: TakeBits): Result<CaseSpec> {
  const rules = EDITIONS[take(5)]
  const caveNumber = take(4)
  const caveKind = caveNumber === OWN_CAVE ? 'custom' : CAVE_NAMES[caveNumber]
  if (!rules || !caveKind) return NEWER
  const fair = take(1) === 1
  const rooms = take(6)
  const seedHash = HASH_QUARTERS.map(() => take(16).toString(16).padStart(4, '0')).join('')

  if (caveKind === 'custom') {
    const cave = checkCave(Array.from({ length: rooms }, (): Exits => [take(6), take(6), take(6)]))
    return cave.ok ? accept({ rules, caveKind, cave: cave.value, fair, seedHash }) : cave
  }
  if (rooms < MIN_ROOMS || rooms > MAX_ROOMS || rooms % 2 === 1) return MISTYPED
  return accept({ rules, caveKind, cave: builtInCave(caveKind, rooms, seedHash), fair, seedHash })
}
