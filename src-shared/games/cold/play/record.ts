import { z } from 'zod'
import { WAYS_PAST } from '../advice'
import { coldCaseSchema } from '../cold-case'
import { MOST_ROOMS } from '../../../cave/district'
import { historyOf, markHistorySchema } from '../mark-history'
import type { ColdMarks } from '../marks'
import { TECHNIQUE_IDS } from '../techniques'
import { atMostEntries, atMostValues, longList } from '../../../base/parse'
import {
  commonRecordSchema,
  commonSummarySchema,
  savedMoveSchema,
  savedShotSchema,
} from '../../../solo/record'
import { COLD_OUTCOMES, GRADES } from '../terms'

const turn = z.int().min(0)
/** Milliseconds spent on the case so far, without the time away from it. */
const worked = z.number().min(0)
/** Several times what the largest case holds. */
export const MOST_VALUES = 10_000

/** What one breakthrough cost. A guess or a slip goes down to the technique that would have spared it. */
const effortSchema = z.object({
  technique: z.enum(TECHNIQUE_IDS),
  how: z.enum(WAYS_PAST),
  seconds: z.number().min(0),
})

export const pinsSchema = atMostEntries(4 * MOST_ROOMS, z.array(z.int().min(1)))

export const COLD_VERSION = 3

export const coldRecordSchema = commonRecordSchema.extend({
  kind: z.literal('cold'),
  version: z.literal(COLD_VERSION),
  rules: z.literal('cold'),
  campaign: z.int().min(1).optional(),
  /** The whole case, so that opening it never waits for a dealer, nor depends on one. */
  dealt: atMostValues(MOST_VALUES, coldCaseSchema),
  actions: longList(
    z.discriminatedUnion('do', [
      savedMoveSchema.extend({ worked }),
      savedShotSchema.extend({ worked }),
      z.object({ do: z.literal(['carry-on', 'give-up']), at: z.number().min(0), worked }),
    ]),
  ),
  /** Set for a case that was lost while a slip was still the end. */
  endedAtSlip: z.boolean().optional(),
  pencil: atMostValues(MOST_VALUES, markHistorySchema),
  /** The ids of the clues that are pinned. */
  pins: pinsSchema,
  /** The turns at which a hint was taken. */
  hinted: longList(turn),
  worked,
  /** Worked out once, after the end. */
  verdict: z
    .object({
      /** Slips are among them. */
      guesses: z.int().min(0),
      /** How each breakthrough was made, in order. */
      breakthroughs: longList(z.enum(WAYS_PAST)),
      efforts: longList(effortSchema).optional(),
    })
    .optional(),
})
export type ColdRecord = z.output<typeof coldRecordSchema>
export type ColdVerdict = NonNullable<ColdRecord['verdict']>

/** Version 2 kept the marks without their history, and any slip ended its case. */
export function upgradedColdRecord(saved: unknown): unknown {
  const { version, marks, ...rest } = saved as { version: unknown; marks: ColdMarks }
  if (version !== 2) return saved
  return { ...rest, version: COLD_VERSION, pencil: historyOf(marks), pins: [], endedAtSlip: true }
}

export const coldSummarySchema = commonSummarySchema.extend({
  /** A written case has its own title, if any, and counts for no grade. */
  written: z.boolean(),
  title: z.string().optional(),
  campaign: z.number().optional(),
  grade: z.literal(GRADES),
  /** The district's title. */
  district: z.string(),
  outcome: z.enum(COLD_OUTCOMES).nullable(),
  /** Null until the end. */
  guesses: z.number().nullable(),
  slips: z.number(),
  efforts: z.array(effortSchema),
  peeked: z.boolean(),
  /** The time spent working on it. */
  seconds: z.number(),
})
export type ColdSummary = z.output<typeof coldSummarySchema>
