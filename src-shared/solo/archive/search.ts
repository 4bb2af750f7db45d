import QuickLRU from 'quick-lru'
import { caseTitle } from '../../words/story-cast'
import { resultOf, tagsOf, termsOf } from './card'
import { datesOf, queryOf, type Filter } from './query'
import type { CaseSummary } from './summary'

/** A case that a search found. `place` counts from 0 in the whole list, whatever was left out. */
export interface Found {
  place: number
  title: string
  summary: CaseSummary
}

const FILTERS: Record<Filter, (summary: CaseSummary) => boolean> = {
  classic: ({ rules }) => rules !== 'cold',
  cold: ({ rules }) => rules === 'cold',
  campaign: (summary) => summary.rules === 'cold' && summary.campaign !== undefined,
  daily: ({ daily }) => daily !== null,
  matches: () => false,
  open: ({ outcome }) => outcome === null,
  won: ({ outcome }) => outcome === 'won',
  lost: ({ outcome }) => outcome !== null && outcome !== 'won',
}

/** Making a title costs more than all else in a search, which runs again as each word is typed. */
const titles = new QuickLRU<string, string>({ maxSize: 20_000 })

function titleOf(summary: CaseSummary): string {
  if (summary.rules === 'cold' && summary.title) return summary.title
  if (!titles.has(summary.code)) titles.set(summary.code, caseTitle(summary.code))
  return titles.get(summary.code)!
}

function wordsOn(summary: CaseSummary): string[] {
  const { code, started } = summary
  const codes = [code, code.replaceAll('-', '')]
  return [
    titleOf(summary),
    termsOf(summary),
    resultOf(summary),
    ...tagsOf(summary),
    ...datesOf(started),
    ...codes,
  ]
}

/** A whole code, in any message, finds that deal. Otherwise each word must start a word on the card. */
function testFor(search: string): (summary: CaseSummary) => boolean {
  const { codes, filters, answers } = queryOf(search)
  if (codes.length > 0) return ({ code }) => codes.includes(code)
  return (summary) => filters.every((name) => FILTERS[name](summary)) && answers(() => wordsOn(summary))
}

/** How many cases a search finds, and `limit` of them from `offset` on. An empty search finds all. */
export function searchCases(cases: readonly CaseSummary[], search: string, offset: number, limit: number) {
  const test = testFor(search)
  const places = [...cases.keys()].filter((place) => test(cases[place]!))
  const page = places.slice(offset, offset + limit)
  return {
    total: cases.length,
    matching: places.length,
    cases: page.map((place): Found => ({ place, title: titleOf(cases[place]!), summary: cases[place]! })),
  }
}
export type SearchResult = ReturnType<typeof searchCases>
