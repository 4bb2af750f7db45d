const CONTROLS = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu

export const LONGEST_NAME = 24

/** Outside text made safe to show: no control or direction characters, and at most `limit` characters. */
export function plainText(text: string, limit: number): string {
  const characters = [...text.slice(0, 2 * limit + 2).replace(CONTROLS, '\uFFFD')]
  return characters.length > limit ? `${characters.slice(0, limit - 1).join('')}…` : characters.join('')
}

/** What somebody typed, for quoting back in a refusal. */
export const quoted = (text: string): string => `"${plainText(text, 40)}"`

/** "1", "1 and 2", "1, 2 and 3". Intl.ListFormat would load a locale, which costs each process 15 ms of its start. */
export const listOf = (items: readonly (string | number)[], conjunction: 'and' | 'or' = 'and'): string =>
  items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} ${conjunction} ${items.at(-1)}`

export const counted = (count: number, noun: string, plural = `${noun}s`): string =>
  `${count} ${count === 1 ? noun : plural}`

export const capitalised = (text: string): string => text.replace(/\p{L}|\d/u, (first) => first.toUpperCase())

/** As 4:07, or 1:04:07. */
export function clockText(milliseconds: number): string {
  const seconds = Math.max(0, Math.floor(milliseconds / 1000))
  const two = (count: number) => String(count).padStart(2, '0')
  const minutes = Math.floor(seconds / 60)
  const lead = minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${two(minutes % 60)}`
  return `${lead}:${two(seconds % 60)}`
}

/** Zero-width spaces, soft hyphens, direction marks and their like, which come along with copied text. */
export const INVISIBLE = /\p{Default_Ignorable_Code_Point}/gu

const DIGIT = /\p{Nd}/u

/** Unicode gives each script's digits in a run from zero to nine, and some runs lie end to end. */
function valueOfDigit(digit: string): number {
  const point = digit.codePointAt(0)!
  let first = point
  while (DIGIT.test(String.fromCodePoint(first - 1))) first--
  return (point - first) % 10
}

/** Text from any keyboard as an English one would have typed it: its digits and commas, and nothing invisible. */
export const plainTyping = (text: string): string =>
  text
    .replace(INVISIBLE, '')
    .normalize('NFKC')
    .replace(/(?![0-9])\p{Nd}/gu, (digit) => String(valueOfDigit(digit)))
    .replace(/[،、؛]/g, ',')

export const numberText = (count: number): string => count.toLocaleString('en')
