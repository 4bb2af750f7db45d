import { z } from 'zod'
import { CAVE_NAMES, FIXED_CAVES, type CaveName } from '../cave/catalogue'
import { MAX_ROOMS, MIN_ROOMS } from '../cave/cave'
import { checkCave } from '../cave/own-cave'
import { DEFAULT_RANDOM_ROOMS } from '../cave/random-cave'
import { GRADES } from '../games/cold/terms'
import { accept, refuse, type Refusal, type Result } from '../base/result'
import { listOf } from '../base/text'
import { readCaseCode, writeCaseCode } from '../games/classic/code'
import { RULE_SETS } from '../games/classic/rules'
import { hashSeed, visibleSeed } from './seed'
import { builtInCave, type CaseSpec } from '../games/classic/spec'
import { RULE_SET_NAMES, type RuleSetName } from '../games/classic/terms'

const oneOf = <const Names extends readonly [string, ...string[]]>(names: Names) =>
  z
    .string()
    .trim()
    .toLowerCase()
    .pipe(z.enum(names, `expected ${listOf(names, 'or')}`))

export const moveSchema = z.object({ do: z.literal('move'), room: z.number() })
export const shootSchema = z.object({ do: z.literal('shoot'), path: z.array(z.number()).readonly() })

/** How a player asks for a case, on every face of the game. */
export const caseRequestSchema = z.strictObject({
  case: z.string().optional(),
  seed: z.union([z.string(), z.number().transform(String)], 'expected text').optional(),
  rules: oneOf(['cold', ...RULE_SET_NAMES]).optional(),
  grade: z.literal(GRADES, `expected ${listOf(GRADES, 'or')}`).optional(),
  cave: oneOf(CAVE_NAMES).optional(),
  rooms: z.number().optional(),
  exits: z
    .array(z.tuple([z.number(), z.number(), z.number()]).readonly())
    .readonly()
    .optional(),
  fair: z.boolean().optional(),
  daily: z.boolean().optional(),
  campaign: z.int().optional(),
  /** A case file's text. */
  caseText: z.string().optional(),
  /** What a message about `caseText` calls its file. */
  caseName: z.string().optional(),
})
export type CaseRequest = z.output<typeof caseRequestSchema>
export type ClassicRequest = CaseRequest & { rules?: RuleSetName }
const FIELDS = caseRequestSchema.keyof().options

/** What a pure function cannot find out for itself. */
export interface SeedSource {
  now: number
  freshSeed(): string
}

/** The UTC date, as 2026-12-25. */
export const dateOf = (time: number): string => new Date(time).toISOString().slice(0, 10)

/** On this deal the hints lead past a van and a rotten floor before they find the Wumpus. */
export const TEACHING_CASE: CaseRequest = { seed: 'wet week 6', fair: true }

const dailyRequest = (date: string): ClassicRequest => ({ seed: `daily case ${date}`, fair: true })

/** Today's date if this is today's daily case, however the player came by it. */
export function dailyDateOf(spec: CaseSpec, now: number): string | null {
  if (!spec.fair) return null
  const daily = specFor({ daily: true }, { now, freshSeed: () => '' })
  return daily.ok && writeCaseCode(daily.value) === writeCaseCode(spec) ? dateOf(now) : null
}

export function specFor(request: ClassicRequest, source: SeedSource): Result<CaseSpec> {
  if (request.case !== undefined)
    return refuseOthers(request, 'case', 'A case code') ?? readCaseCode(request.case)
  if (request.daily) {
    return (
      refuseOthers(request, 'daily', 'The daily case') ?? specFor(dailyRequest(dateOf(source.now)), source)
    )
  }

  const seedHash = hashSeed(visibleSeed(request.seed ?? '') || source.freshSeed())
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

export function refuseOthers(request: CaseRequest, key: keyof CaseRequest, subject: string): Refusal | null {
  const other = FIELDS.find((name) => name !== key && request[name] !== undefined && request[name] !== false)
  if (!other) return null
  return refuse('conflicting-options', `${subject} settles everything, so it cannot go with "${other}".`)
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
