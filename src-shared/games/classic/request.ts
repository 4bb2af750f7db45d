import { z } from 'zod'
import { accept, refuse, type Refusal, type Result } from '../../base/result'
import { CAVE_NAMES, FIXED_CAVES, type CaveName } from '../../cave/catalogue'
import { MAX_ROOMS, MIN_ROOMS } from '../../cave/cave'
import { checkCave } from '../../cave/own-cave'
import { DEFAULT_RANDOM_ROOMS } from '../../cave/random-cave'
import type { CaseRequest } from '../../solo/case-kind'
import { oneOf, refuseOthers } from '../../solo/request'
import { hashSeed, visibleSeed } from '../../solo/seed'
import { RULE_SETS } from './rules'
import { builtInCave, type CaseSpec } from './spec'
import type { RuleSetName } from './terms'

export const CLASSIC_FIELDS = {
  cave: oneOf(CAVE_NAMES).optional(),
  rooms: z.number().optional(),
  exits: z
    .array(z.tuple([z.number(), z.number(), z.number()]).readonly())
    .readonly()
    .optional(),
  fair: z.boolean().optional(),
}
export type ClassicRequest = CaseRequest & { rules?: RuleSetName } & z.output<
    z.ZodObject<typeof CLASSIC_FIELDS>
  >

/** On this deal the hints lead past a van and a rotten floor before they find the Wumpus. */
export const TEACHING_CASE: ClassicRequest = { seed: 'wet week 6', fair: true }

export function specFor(request: ClassicRequest, freshSeed: () => string): Result<CaseSpec> {
  if (request.daily) {
    const daily = { seed: `daily case ${request.date}`, fair: true }
    return refuseOthers(request, ['daily', 'date'], 'The daily case') ?? specFor(daily, freshSeed)
  }

  const seedHash = hashSeed(visibleSeed(request.seed ?? '') || freshSeed())
  if (!seedHash.ok) return seedHash
  const { rules = 'noir', fair = false, rooms } = request

  if (request.exits) {
    if (request.cave !== undefined || request.rooms !== undefined) {
      return refuse('conflicting-options', 'A cave of your own takes the place of "cave" and "rooms".')
    }
    const cave = checkCave(request.exits)
    return cave.ok
      ? accept({ rules, fair, seedHash: seedHash.value, caveKind: 'custom', cave: cave.value })
      : cave
  }
  const caveKind = request.cave ?? RULE_SETS[rules].defaultCave
  return (
    refuseRooms(caveKind, rooms) ??
    accept({
      rules,
      fair,
      seedHash: seedHash.value,
      caveKind,
      cave: builtInCave(caveKind, rooms ?? DEFAULT_RANDOM_ROOMS, seedHash.value),
    })
  )
}

function refuseRooms(cave: CaveName, rooms: number | undefined): Refusal | null {
  if (rooms === undefined) return null
  if (cave !== 'random') {
    return refuse(
      'fixed-size',
      `The ${cave} cave always has ${FIXED_CAVES[cave].length} rooms; only the random cave takes a number of rooms.`,
    )
  }
  if (rooms % 2 === 0 && rooms >= MIN_ROOMS && rooms <= MAX_ROOMS) return null
  return refuse(
    'bad-rooms',
    `A random cave has an even number of rooms from ${MIN_ROOMS} to ${MAX_ROOMS}, not ${rooms}.`,
  )
}

/** Asks for another deal under the same rules, in the same kind of cave. */
export function sameTerms({ rules, caveKind, cave, fair }: CaseSpec): ClassicRequest {
  if (caveKind === 'custom') return { rules, fair, exits: cave }
  return { rules, fair, cave: caveKind, rooms: caveKind === 'random' ? cave.length : undefined }
}
