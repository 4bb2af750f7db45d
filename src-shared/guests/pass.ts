import { plainTyping } from '../base/text'

/** With no vowels, a code spells no word, and has no O or I to be taken for a digit. */
export const CODE_LETTERS = 'BCDFGHJKLMNPQRSTVWXZ'
export const CODE_LENGTH = 5

/** A code as people type it: in any case, with spaces or dashes. */
export const plainCode = (typed: string): string =>
  plainTyping(typed)
    .replace(/[\s\p{P}]/gu, '')
    .toUpperCase()
