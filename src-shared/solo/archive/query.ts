import { codesIn } from '../code-text'
import { dateOf } from '../request'
import { plainTyping } from '../../base/text'

/** Words that pick cases and matches by what they are, even where a title holds the same word. */
const FILTERS = ['classic', 'cold', 'campaign', 'daily', 'matches', 'open', 'won', 'lost'] as const
export type Filter = (typeof FILTERS)[number]

const isFilter = (word: string): word is Filter => FILTERS.some((filter) => filter === word)

const folded = (text: string) =>
  text
    .toLowerCase()
    .normalize('NFD')
    .replace(/[\p{M}'’]/gu, '')
    .replace(/[^\p{L}\d]+/gu, ' ')

/** The ways in which a day may be searched for. */
export const datesOf = (time: number): string[] => [dateOf(time), new Date(time).toDateString()]

/** What a search of the archive asks for. */
export function queryOf(search: string) {
  const words = plainTyping(search)
    .split(/[\s,]+/)
    .map((word) => folded(word).trim())
    .filter(Boolean)
  const wanted = words.filter((word) => !isFilter(word))
  return {
    codes: codesIn(search),
    filters: words.filter(isFilter),
    /** Whether each of the other words starts a word on a card, whose texts are made only if there are any. */
    answers(texts: () => string[]): boolean {
      const card = wanted.length > 0 ? folded(` ${texts().join(' ')}`) : ''
      return wanted.every((word) => card.includes(` ${word}`))
    },
  }
}
