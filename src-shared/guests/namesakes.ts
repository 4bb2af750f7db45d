import { LONGEST_NAME, plainText, plainTyping } from '../base/text'

const lookOf = (name: string) => plainTyping(name).replace(/\s/g, '').toLowerCase()

/** A second Sam is "Sam 2" everywhere, so that the host's list and the table agree on who is who. */
export function distinctName(name: string, taken: readonly string[]): string {
  const looks = new Set(taken.map(lookOf))
  let distinct = name
  for (let count = 2; looks.has(lookOf(distinct)); count++)
    distinct = `${plainText(name, LONGEST_NAME - 3)} ${count}`
  return distinct
}
