const CONTROLS = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu

export const LONGEST_NAME = 24

/** Outside text made safe to show: no control or direction characters, and at most `limit` characters. */
export function plainText(text: string, limit: number): string {
  const characters = [...text.slice(0, 2 * limit + 2).replace(CONTROLS, '\uFFFD')]
  return characters.length > limit ? `${characters.slice(0, limit - 1).join('')}…` : characters.join('')
}

/** What somebody typed, for quoting back in a refusal. */
export const quoted = (text: string): string => `"${plainText(text, 40)}"`

/** "1", "1 and 2", "1, 2 and 3". */
export function listOf(items: readonly (string | number)[], conjunction = 'and'): string {
  if (items.length < 2) return items.join('')
  return `${items.slice(0, -1).join(', ')} ${conjunction} ${items.at(-1)}`
}

export const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`
