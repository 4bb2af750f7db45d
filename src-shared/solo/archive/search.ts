import { kindNamed, type CaseKind } from '../case-kind'
import type { Filed } from '../record'
import { cardOf } from './card'
import { queryOf } from './query'

const FILTERS: Record<string, (summary: Filed) => boolean> = {
  daily: ({ daily }) => daily !== null,
  open: ({ outcome, dropped }) => outcome === null && !dropped,
  won: ({ outcome }) => outcome === 'won',
  lost: ({ outcome }) => outcome !== null && outcome !== 'won',
}

/** How many cases a search finds, and `limit` of them from `offset` on. A whole code, in any message, finds that deal. */
export function searchCases(
  kinds: readonly CaseKind[],
  cases: readonly Filed[],
  search: string,
  offset: number,
  limit: number,
) {
  const query = queryOf(
    search,
    kinds.flatMap(({ name, filters = {} }) => [name, ...Object.keys(filters)]),
  )
  const answers = (summary: Filed, place: number) =>
    query.finds({
      time: summary.started,
      is: (word) =>
        word === summary.kind ||
        (FILTERS[word] ?? kindNamed(kinds, summary.kind).filters?.[word])?.(summary as never) === true,
      texts() {
        const { tags, ...card } = cardOf(kinds, summary)
        const { code } = summary
        return [
          ...Object.values(card),
          ...tags,
          `No. ${cases.length - place}`,
          code,
          code.replaceAll('-', ''),
        ]
      },
    })
  const places = [...cases.keys()].filter((place) =>
    query.codes.length > 0 ? query.codes.includes(cases[place]!.code) : answers(cases[place]!, place),
  )
  return {
    total: cases.length,
    matching: places.length,
    /** `place` counts from 0 in the whole list, whatever was left out. */
    cases: places
      .slice(offset, offset + limit)
      .map((place) => ({ place, summary: cases[place]!, ...cardOf(kinds, cases[place]!) })),
  }
}
export type SearchResult = ReturnType<typeof searchCases>
