import { briefResult, recordTitle, tableText } from '../story/replay'
import type { MatchBrief } from './brief'
import { queryOf } from '../../solo/archive/query'

/** For whoever recorded it. Null for a watcher, a draw or an unfinished match. */
const outcomeOf = ({ own, winners }: MatchBrief) =>
  own === null || !winners?.length ? null : winners.includes(own) ? 'won' : 'lost'

/** What a match's card says. A search looks at the same words. */
const cardOf = (match: MatchBrief) => ({
  id: match.id,
  title: recordTitle(match),
  outcome: outcomeOf(match),
  result: briefResult(match),
  table: tableText(match),
  ended: Date.parse(match.ended),
})

/** How many matches a search finds, and `limit` of them from `offset` on. An empty search finds all. */
export function searchMatches(matches: readonly MatchBrief[], search: string, offset: number, limit: number) {
  const { codes, finds } = queryOf(search)
  const found = matches.filter((match) => {
    const { title, result, table, ended, outcome } = cardOf(match)
    const is = (filter: string) => filter === 'matches' || filter === outcome
    return codes.length === 0 && finds({ time: ended, is, texts: () => [title, result, table] })
  })
  return {
    total: matches.length,
    matching: found.length,
    cards: found.slice(offset, offset + limit).map(cardOf),
  }
}
export type MatchSearchResult = ReturnType<typeof searchMatches>
