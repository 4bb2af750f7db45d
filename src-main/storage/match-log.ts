import type { MatchSummary } from '@shared/archive/summary'
import { readStored } from '@shared/stored'
import { DEATH_CAUSES, SPECIES } from '@shared/wumpi/terms'
import { z } from 'zod'
import type { DataFolder } from './data-folder'

const MATCHES = 'matches.jsonl'

const lineSchema = z.object({
  version: z.literal(1),
  match: z.object({
    id: z.string(),
    ended: z.number(),
    species: z.enum(SPECIES),
    result: z.enum(['won', 'lost', 'drawn']),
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
  const lines = folder.lines(MATCHES).map((line) => readStored(line, lineSchema))
  const skipped = lines.find((line) => !line.ok)
  if (skipped) folder.tell(`A line of ${MATCHES} was skipped. ${skipped.message}`)
  return lines.flatMap((line) => (line.ok ? [line.value.match] : [])).reverse()
}
