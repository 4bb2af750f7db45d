import { z } from 'zod'
import { atMostEntries, longList } from '../../base/parse'
import { CAVE_NAMES } from '../../cave/catalogue'
import { MAX_ROOMS } from '../../cave/cave'
import { HAZARDS } from '../../cave/terms'
import { commonRecordSchema, commonSummarySchema, savedMoveSchema, savedShotSchema } from '../../solo/record'
import { OUTCOMES, RULE_SET_NAMES } from './terms'

/** The one form in which an attempt at a classic case is saved, exported, replayed, retried and debriefed. */
export const recordSchema = commonRecordSchema.extend({
  kind: z.literal('classic'),
  version: z.literal(1),
  actions: longList(z.discriminatedUnion('do', [savedMoveSchema, savedShotSchema])),
  marks: atMostEntries(100, z.record(z.string().regex(/^\d{1,2}$/), z.enum(HAZARDS))),
  /** The rooms marked safe. */
  safe: atMostEntries(MAX_ROOMS, z.array(z.int().min(1).max(MAX_ROOMS))).optional(),
})
export type CaseRecord = z.output<typeof recordSchema>

export const summarySchema = commonSummarySchema.extend({
  rules: z.enum(RULE_SET_NAMES),
  caveKind: z.enum([...CAVE_NAMES, 'custom']),
  fair: z.boolean(),
  outcome: z.enum(OUTCOMES).nullable(),
})
export type ClassicSummary = z.output<typeof summarySchema>
