import { briefResult, recordTitle, tableText } from '../story/replay'
import type { MatchBrief } from './brief'
import { datesOf, queryOf, type Filter } from '../../solo/archive/query'

/** For whoever recorded it. Null for a watcher, a draw or an unfinished match. */
const outcomeOf = ({ own, winners }: MatchBrief) =>
  own === null || !winners?.length ? null : winners.includes(own) ? 'won' : 'lost'

/** A match passes no other filter. */
const FILTERS: Partial<Record<Filter, (match: MatchBrief) => boolean>> = {
  matches: () => true,
  won: (match) => outcomeOf(match) === 'won',
  lost: (match) => outcomeOf(match) === 'lost',
}

/** What a match's card says. A search looks at the same words. */
const cardOf = (match: MatchBrief) => ({
  id: match.id,
  title: recordTitle(match),
  outcome: outcomeOf(match),
  result: briefResult(match),
  table: tableText(match),
  ended: Date.parse(match.ended),
})

function wordsOn(match: MatchBrief): string[] {
  const { title, result, table, ended } = cardOf(match)
  return [title, result, table, ...datesOf(ended)]
}

/** How many matches a search finds, and `limit` of them from `offset` on. An empty search finds all. */
export function searchMatches(matches: readonly MatchBrief[], search: string, offset: number, limit: number) {
  const { codes, filters, answers } = queryOf(search)
  const found = matches.filter(
    (match) =>
      codes.length === 0 && filters.every((name) => FILTERS[name]?.(match)) && answers(() => wordsOn(match)),
  )
  return {
    total: matches.length,
    matching: found.length,
    cards: found.slice(offset, offset + limit).map(cardOf),
  }
}
export type MatchSearchResult = ReturnType<typeof searchMatches>
