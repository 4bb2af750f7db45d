import { readStored } from '@shared/base/stored'
import type { MatchSummary } from '@shared/lan/match-record'
import { MATCH_LOG } from '@shared/lan/records/filing'
import { OUTCOMES, SPECIES, SPECIES_TITLES } from '@shared/lan/terms'
import { z } from 'zod'
import type { DataFolder } from './data-folder'

const summary = z.object({
  id: z.string(),
  seat: z.number().optional(),
  game: z.string(),
  ended: z.number(),
  role: z.string(),
  result: z.enum(OUTCOMES),
  cause: z.string().nullable().optional(),
  kills: z.number().optional(),
  people: z.number(),
  bots: z.number(),
  seconds: z.number(),
})

/** Version 1 gives a species for a role, and leaves the game out if it was the first that there was. */
const firstSummary = summary
  .omit({ role: true })
  .extend({ game: z.string().default('classic'), species: z.enum(SPECIES) })
  .transform(({ species, ...rest }) => ({ ...rest, role: SPECIES_TITLES[species] }))

const lineSchema = z.discriminatedUnion('version', [
  z.object({ version: z.literal(1), match: firstSummary }),
  z.object({ version: z.literal(2), match: summary }),
])

export const readLogLine = (line: string) => readStored(line, lineSchema, 2)

export function logMatch(folder: DataFolder, match: MatchSummary): void {
  folder.append(MATCH_LOG, [{ version: 2, match }])
}

/** Newest first. */
export function loggedMatches(folder: DataFolder): MatchSummary[] {
  const lines = folder.readLines(MATCH_LOG, readLogLine)
  // A later line for the same seat at a match corrects the earlier one.
  const latest = new Map(
    lines.map(({ match }, index) => [match.seat === undefined ? index : `${match.seat} ${match.id}`, match]),
  )
  // A backup's lines come after this folder's own, whenever they were played.
  return [...latest.values()].sort((a, b) => a.ended - b.ended).reverse()
}
