import { INVISIBLE, LONGEST_NAME } from './text'

/** What is wrong with a name, if anything. */
export function nameFault(name: string): string | null {
  const seen = name.replace(INVISIBLE, '').replace(/[\p{Z}\p{Cc}\p{Cf}\p{M}\u2800]/gu, '')
  if (seen === '') return 'A name needs at least one character that can be seen.'
  return name.length > LONGEST_NAME ? `A name has at most ${LONGEST_NAME} characters.` : null
}
