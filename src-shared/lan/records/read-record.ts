import { z } from 'zod'
import { refuse, type Result } from '../../base/result'
import { readStored } from '../../base/stored'
import { plainText } from '../../base/text'
import type { MatchKind } from '../kind/match-kind'
import { MATCH_FORMAT, type MatchRecord } from '../match-record'
import { BOT_LEVELS, MOST_SEATS, OUTCOMES, SPECIES } from '../terms'
import { LIMITS } from '../wire/limits'

const LARGEST = 2 * 2 ** 20
const LONGEST_MS = 3_600_000

const whole = z.int().min(0)

const recordSchema = z.object({
  format: z.literal(MATCH_FORMAT),
  version: z.literal([1, 2]),
  id: z.string().regex(/^[0-9a-f]{32}$/),
  game: z.string(),
  ended: z.iso.datetime({ offset: true }),
  seats: z
    .array(
      z.object({
        label: z.string().transform((label) => plainText(label, LIMITS.labelCharacters)),
        species: z.enum(SPECIES),
        bot: z.enum(BOT_LEVELS).nullable(),
      }),
    )
    .min(2)
    .max(MOST_SEATS),
  own: whole.nullable(),
  length: whole.max(LONGEST_MS),
  winners: z.array(whole).max(MOST_SEATS).nullable(),
  walkover: z.boolean().default(false),
  outcome: z.enum(OUTCOMES).nullable().default(null),
})

/** Of a record that has been read, or a line of the log. */
export const kindOf = (kinds: readonly MatchKind[], { game }: { game: string }): MatchKind | undefined =>
  kinds.find(({ jsonName }) => jsonName === game)

/** Version 1 has none. It was filed unfinished only for one who was out. */
function outcomeByWinners({ own, winners }: Pick<MatchRecord, 'own' | 'winners'>): MatchRecord['outcome'] {
  if (own === null) return null
  return winners?.includes(own) ? 'won' : winners?.length === 0 ? 'drawn' : 'lost'
}

/** It is unsigned, so it is only its keeper's word. */
export function readMatchRecord(text: string, kinds: readonly MatchKind[]): Result<MatchRecord> {
  if (text.length > LARGEST)
    return refuse('too-large', `It is over the limit of ${LARGEST / 2 ** 20} MiB for a match.`)
  const read = readStored(text, recordSchema.loose(), 2)
  if (!read.ok) return read
  const stored = read.value
  const kind = kindOf(kinds, stored)
  if (!kind) return refuse('damaged', 'It is of a game that this copy does not have.')
  if (![stored.own ?? 0, ...(stored.winners ?? [])].every((seat) => seat in stored.seats))
    return refuse('damaged', 'It names a seat that the match does not have.')
  const outcome = stored.version === 1 ? outcomeByWinners(stored) : stored.outcome
  return kind.records.read({ ...recordSchema.parse(stored), version: 2, outcome }, stored)
}
