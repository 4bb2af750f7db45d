import { z } from 'zod'
import { WAYS_PAST } from '../advice'
import { coldCaseSchema } from '../cold-case'
import { MOST_ROOMS } from '../../../cave/district'
import { coldMarksSchema } from '../marks'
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
const MOST_VALUES = 10_000

export const coldRecordSchema = commonRecordSchema.extend({
  kind: z.literal('cold'),
  version: z.literal(2),
  rules: z.literal('cold'),
  campaign: z.int().min(1).optional(),
  /** The whole case, so that opening it never waits for a dealer, nor depends on one. */
  dealt: atMostValues(MOST_VALUES, coldCaseSchema),
  actions: longList(
    z.discriminatedUnion('do', [savedMoveSchema.extend({ worked }), savedShotSchema.extend({ worked })]),
  ),
  marks: atMostValues(MOST_VALUES, coldMarksSchema),
  /** The turns at which a hint was taken. */
  hinted: longList(turn),
  worked,
  /** Worked out once, after the end. */
  verdict: z
    .object({
      guesses: z.int().min(0),
      /** How each breakthrough was made, in order. */
      breakthroughs: atMostEntries(MOST_ROOMS, z.array(z.enum(WAYS_PAST))),
    })
    .optional(),
})
export type ColdRecord = z.output<typeof coldRecordSchema>
export type ColdVerdict = NonNullable<ColdRecord['verdict']>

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
  peeked: z.boolean(),
  /** The time spent working on it. */
  seconds: z.number(),
})
export type ColdSummary = z.output<typeof coldSummarySchema>
