import { LONGEST_NAME } from './text'

/** What is wrong with a name, if anything. */
export function nameFault(name: string): string | null {
  if (name === '') return 'A name needs at least one character.'
  return name.length > LONGEST_NAME ? `A name has at most ${LONGEST_NAME} characters.` : null
}
