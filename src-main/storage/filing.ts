import type { OwnSummary } from '@shared/solo/archive/summary'
import type { Attempt } from '@shared/solo/attempt'
import { z } from 'zod'

/**
 * How an attempt stands among the others, kept in its file. Clocks get set back and files get copied,
 * so neither the time in a record nor that of a file can say it.
 */
export const filingSchema = z.object({
  /** Places in the order of play, of its first and latest saves: the time, or more if the archive has seen a later one. */
  first: z.number(),
  last: z.number(),
  /** Whether another attempt at its deal was there before it. */
  repeat: z.boolean(),
  /** How far the other attempts at its deal had got when it was taken up. The first release did not note this. */
  othersProgress: z.number().optional(),
})
export type Filing = z.output<typeof filingSchema>

/** What the archive knows of an attempt without opening it. */
export interface Filed {
  filing: Filing
  progress: number
  summary: OwnSummary
}

/** For a file of the first release, its own times are all that there is to go by. */
export function filingByClock({ record }: Attempt): Filing {
  const first = Date.parse(record.started)
  return { first, last: first + (record.actions.at(-1)?.at ?? 0), repeat: false }
}

/** A count that grows whenever an attempt shows the player more of its deal. */
export const progressOf = ({ record }: Attempt): number =>
  record.actions.length + record.help.filter(({ kind }) => kind !== 'retry').length

export const totalProgress = (attempts: readonly Filed[]): number =>
  attempts.reduce((total, { progress }) => total + progress, 0)

export const inOrderOf =
  (save: 'first' | 'last') =>
  (a: Filed, b: Filed): number =>
    a.filing[save] - b.filing[save] || (a.summary.attempt < b.summary.attempt ? -1 : 1)

/** A fork and the attempt that it carries on count as one. */
const originOf = ({ origin, attempt }: OwnSummary): string => origin ?? attempt

/** `earliest` is the first attempt at the same deal that the archive holds. */
export const repeats = (summary: OwnSummary, earliest: Filed | undefined): boolean =>
  earliest !== undefined && (earliest.filing.repeat || originOf(earliest.summary) !== originOf(summary))
