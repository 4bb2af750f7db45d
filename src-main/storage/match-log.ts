import { MATCH_RESULTS, type MatchSummary } from '@shared/lan/records/summary'
import { readStored } from '@shared/base/stored'
import { DEATH_CAUSES, SPECIES } from '@shared/lan/terms'
import { z } from 'zod'
import type { DataFolder } from './data-folder'

const MATCHES = 'matches.jsonl'

const lineSchema = z.object({
  version: z.literal(1),
  match: z.object({
    id: z.string(),
    seat: z.number().optional(),
    game: z.literal('turf').optional(),
    ended: z.number(),
    species: z.enum(SPECIES),
    result: z.enum(MATCH_RESULTS),
    cause: z.enum(DEATH_CAUSES).nullable(),
    kills: z.number(),
    people: z.number(),
    bots: z.number(),
    seconds: z.number(),
  }) satisfies z.ZodType<MatchSummary>,
})

export function logMatch(folder: DataFolder, match: MatchSummary): void {
  folder.append(MATCHES, [{ version: 1, match }])
}

/** Newest first. */
export function loggedMatches(folder: DataFolder): MatchSummary[] {
  const lines = folder.readLines(MATCHES, (line) => readStored(line, lineSchema))
  // A later line for the same seat at a match corrects the earlier one.
  const latest = new Map(
    lines.map(({ match }, index) => [match.seat === undefined ? index : `${match.seat} ${match.id}`, match]),
  )
  return [...latest.values()].reverse()
}
