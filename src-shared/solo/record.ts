import { z } from 'zod'
import { MAX_ROOMS } from '../cave/cave'
import { atMostEntries, longList } from '../base/parse'
import { moveSchema, shootSchema } from './request'
import { HAZARDS } from '../cave/terms'

export const LARGEST_RECORD_FILE = 8 * 1024 * 1024

const HELP_KINDS = ['peek', 'odds', 'hint', 'retry', 'teaching'] as const
export type HelpKind = (typeof HELP_KINDS)[number]

/** An attempt's id names its file, so it is kept to what is safe in a file name everywhere. */
export const attemptIdSchema = z
  .string()
  .regex(/^[0-9a-z][0-9a-z-]{7,63}$/, 'expected 8 to 64 of a-z, 0-9 and -')

/** Milliseconds since the attempt started. */
const at = z.number().min(0)
export const savedMoveSchema = moveSchema.extend({ at })
export const savedShotSchema = shootSchema.extend({ path: longList(z.number()).readonly(), at })

/** What the records of classic and cold cases have in common. */
export const commonRecordSchema = z.object({
  format: z.literal('wumpus-noir-case', 'this is not a saved case'),
  attempt: attemptIdSchema,
  /** The attempt that this one carries on, because another copy of the game had that one open. */
  origin: attemptIdSchema.optional(),
  case: z.string(),
  started: z.iso.datetime({ offset: true }),
  daily: z.iso.date().nullable(),
  help: longList(z.object({ kind: z.enum(HELP_KINDS), turn: z.int().min(0) })),
})
export type CommonRecord = z.output<typeof commonRecordSchema>

/** The one form in which an attempt at a classic case is saved, exported, replayed, retried and debriefed. */
export const recordSchema = commonRecordSchema.extend({
  version: z.literal(1),
  actions: longList(z.discriminatedUnion('do', [savedMoveSchema, savedShotSchema])),
  marks: atMostEntries(100, z.record(z.string().regex(/^\d{1,2}$/), z.enum(HAZARDS))),
  /** The rooms marked safe. They stand apart, because a release that knows no such mark passes over a new field. */
  safe: atMostEntries(MAX_ROOMS, z.array(z.int().min(1).max(MAX_ROOMS))).optional(),
})
export type CaseRecord = z.output<typeof recordSchema>
