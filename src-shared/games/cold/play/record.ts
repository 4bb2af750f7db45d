import { z } from 'zod'
import { WAYS_PAST } from '../advice'
import { coldCaseSchema } from '../cold-case'
import { MOST_ROOMS } from '../../../cave/district'
import { coldMarksSchema } from '../marks'
import { atMostEntries, atMostValues, longList } from '../../../base/parse'
import { commonRecordSchema, savedMoveSchema, savedShotSchema } from '../../../solo/record'

const turn = z.int().min(0)
/** Milliseconds spent on the case so far, without the time away from it. */
const worked = z.number().min(0)
/** Several times what the largest case holds. */
const MOST_VALUES = 10_000

/** Its version is 2 so that the first release, which knows no cold case, calls it newer. */
export const coldRecordSchema = commonRecordSchema.extend({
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
