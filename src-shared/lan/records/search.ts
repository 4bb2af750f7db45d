import { z } from 'zod'
import { queryOf } from '../../solo/archive/query'
import type { MatchKind } from '../kind/match-kind'
import type { MatchRecord } from '../match-record'
import { companyText } from '../story/record'
import { OUTCOMES } from '../terms'
import { kindOf } from './read-record'

/** What the archive shows of a recorded match. A search looks at the same words. */
export const cardSchema = z.object({
  id: z.string(),
  title: z.string(),
  outcome: z.enum(OUTCOMES).nullable(),
  result: z.string(),
  table: z.string(),
  ended: z.number(),
})

export type MatchCard = z.output<typeof cardSchema>

export function cardOf(record: MatchRecord, kinds: readonly MatchKind[]): MatchCard {
  const { title, records } = kindOf(kinds, record)!
  const { id, outcome, ended } = record
  return {
    id,
    title,
    outcome,
    result: records.headline(record),
    table: companyText(record),
    ended: Date.parse(ended),
  }
}

/** How many matches a search finds, and `limit` of them from `offset` on. An empty search finds all. */
export function searchMatches(matches: readonly MatchCard[], search: string, offset: number, limit: number) {
  const { codes, finds } = queryOf(search)
  const found = matches.filter(({ title, result, table, ended, outcome }) => {
    const is = (filter: string) =>
      filter === 'matches' || filter === (outcome === 'walkover' ? 'won' : outcome)
    return codes.length === 0 && finds({ time: ended, is, texts: () => [title, result, table] })
  })
  return { total: matches.length, matching: found.length, cards: found.slice(offset, offset + limit) }
}

export type MatchSearchResult = ReturnType<typeof searchMatches>
