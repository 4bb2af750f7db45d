import { localDateOf, whenText } from '../../base/dates'
import { plainTyping } from '../../base/text'
import { codesIn } from '../code-text'
import { packedIn } from '../packed-case'

/** Words that pick cases and matches by what they are. */
const FILTERS = ['daily', 'matches', 'open', 'won', 'lost']
const MONTHS = 'january february march april may june july august september october november december'.split(
  ' ',
)
const DAY_OF_MONTH = /^(\d\d?)(?:st|nd|rd|th)?$/

/** A case's or a match's card, as a search sees it. */
interface Searched {
  time: number
  is(filter: string): boolean
  /** What is printed on it, which is worked out only if need be. */
  texts(): string[]
}

const folded = (text: string) =>
  text
    .toLowerCase()
    .normalize('NFD')
    .replace(/[\p{M}'’]|(?<=\d),(?=\d{3}\b)/gu, '')
    .replace(/[^\p{L}\d]+/gu, ' ')
    .trim()

const monthNamed = (word = '') => (word.length < 3 ? -1 : MONTHS.findIndex((month) => month.startsWith(word)))

/** Takes "dec 10" or "10 dec" out of the words, and gives it as "-12-10". Apart, the two would match much else. */
function takeDay(words: string[]): string | null {
  for (const step of [1, -1]) {
    const at = words.findIndex(
      (word, at) => monthNamed(word) >= 0 && DAY_OF_MONTH.test(words[at + step] ?? ''),
    )
    if (at < 0) continue
    const parts = [monthNamed(words[at]) + 1, parseInt(words[at + step]!)]
    words.splice(Math.min(at, at + step), 2)
    return parts.map((part) => `-${String(part).padStart(2, '0')}`).join('')
  }
  return null
}

/**
 * What a search of the archive asks for. Each word must start a word on the card, and a number must stand there whole.
 * A filter, such as `won` or one of `ownFilters`, is also met where it is printed beside its neighbour, unless it is given as `is:won`.
 */
export function queryOf(search: string, ownFilters: readonly string[] = []) {
  const filters = new Set([...FILTERS, ...ownFilters])
  const strict = [...search.matchAll(/\bis:([a-z]+)/g)].flatMap(([, word]) => word!)
  const words = plainTyping(search.replace(/\bis:[a-z]+/g, ''))
    .split(/(?:\s|,(?!\d{3}\b))+/)
    .map(folded)
    .filter(Boolean)
  const typed = words.join(' ')
  const day = takeDay(words)

  function finds({ time, is, texts }: Searched): boolean {
    if (!strict.every((word) => filters.has(word) && is(word))) return false
    let card: string | undefined
    const printed = (text: string) => {
      const dates = () => [localDateOf(time), whenText(time), MONTHS[new Date(time).getMonth()]!]
      card ??= ` ${[...texts(), ...dates()].map(folded).join(' | ')} `
      return card.includes(/^\d+$/.test(text) ? ` ${text} ` : ` ${text}`)
    }
    // A title may hold what looks like a day.
    if (day && !localDateOf(time).endsWith(day)) return words.length > 0 && printed(`${typed} `)
    return words.every((word, at) =>
      filters.has(word)
        ? is(word) ||
          (at > 0 && printed(`${words[at - 1]} ${word}`)) ||
          (at + 1 < words.length && printed(`${word} ${words[at + 1]}`))
        : printed(word),
    )
  }
  const packed = packedIn(search)
  return { codes: [...codesIn(search), ...(packed.ok ? packed.value.map(({ code }) => code) : [])], finds }
}
