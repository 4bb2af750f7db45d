import { z } from 'zod'
import { longList } from '../base/parse'

export const RECORD_FORMAT = 'wumpus-noir-case'

const HELP_KINDS = ['peek', 'odds', 'hint', 'retry', 'teaching'] as const
export type HelpKind = (typeof HELP_KINDS)[number]

/** An attempt's id names its file, so it is kept to what is safe in a file name everywhere. */
export const attemptIdSchema = z
  .string()
  .regex(/^[0-9a-z][0-9a-z-]{7,63}$/, 'expected 8 to 64 of a-z, 0-9 and -')

export const moveSchema = z.object({ do: z.literal('move'), room: z.number() })
export const shootSchema = z.object({ do: z.literal('shoot'), path: z.array(z.number()).readonly() })

/** Milliseconds since the attempt started. */
const at = z.number().min(0)
export const savedMoveSchema = moveSchema.extend({ at })
export const savedShotSchema = shootSchema.extend({ path: longList(z.number()).readonly(), at })

/** When a daily case was begun: by its day on the player's calendar, on its day by UTC, or after its day. */
const timing = z.enum(['on-time', 'on-utc-day', 'late'])

/** What every kind's record has. A kind adds its `actions` and whatever else it keeps. */
export const commonRecordSchema = z.object({
  format: z.literal(RECORD_FORMAT, 'this is not a saved case'),
  kind: z.string(),
  version: z.int(),
  attempt: attemptIdSchema,
  /** The attempt that this one carries on. The two count as one. */
  origin: attemptIdSchema.optional(),
  case: z.string(),
  started: z.iso.datetime({ offset: true }),
  daily: z.iso.date().nullable(),
  timing: timing.optional(),
  help: longList(z.object({ kind: z.enum(HELP_KINDS), turn: z.int().min(0) })),
})
export type CommonRecord = z.output<typeof commonRecordSchema> & { actions: readonly { at: number }[] }

/** How an attempt stands among the others. Clocks get set back and files get copied, so no time can say it. */
export const filingSchema = z.object({
  /** Places in the order of play, of its first and latest saves. Both are 0 until it has been saved. */
  first: z.number(),
  last: z.number(),
  /** Whether another attempt at its deal was there before it. */
  repeat: z.boolean(),
  /** Set if it came with no filing, and so has been placed by its own times. */
  byClock: z.literal(true).optional(),
})
export type Filing = z.output<typeof filingSchema>

/** What the archive knows of any attempt without opening it. A kind adds what its card and statistics need. */
export const commonSummarySchema = z.object({
  kind: z.string(),
  attempt: z.string(),
  origin: z.string().optional(),
  code: z.string(),
  daily: z.string().nullable(),
  timing: timing.optional(),
  started: z.number(),
  turns: z.number(),
  /** Given by a kind in which marks are work, even with no turn taken. */
  marked: z.boolean().optional(),
  assisted: z.boolean(),
  outcome: z.string().nullable(),
})
export type Summary = z.output<typeof commonSummarySchema>

/** A summary, with how it stands. One that is `dropped` was left unfinished for another go at its deal. */
export type Filed<Own extends Summary = Summary> = Own & Filing & { dropped: boolean }
