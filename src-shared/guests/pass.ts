import { plainTyping } from '../base/text'

/** With no vowels, a code spells no word, and has no O or I to be taken for a digit. */
export const CODE_LETTERS = 'BCDFGHJKLMNPQRSTVWXZ'
export const CODE_LENGTH = 5

/** A code as people type it: in any case, with spaces or dashes. */
export const plainCode = (typed: string): string =>
  plainTyping(typed)
    .replace(/[\s\p{P}]/gu, '')
    .toUpperCase()

/** 128 bits, in base64url. */
export const KEY_LENGTH = 22

/** What follows a link's #, less any full stop or bracket that came along. The code may stand for the key, which is empty if it was cut short. */
export function readLink(hash: string): { key: string; forScreen: boolean } {
  const [, key = ''] =
    new RegExp(`^#([\\w-]{${KEY_LENGTH}}|[a-z]{${CODE_LENGTH}}(?![\\w-]))`, 'i').exec(hash) ?? []
  return { key, forScreen: /\/screen/i.test(hash) }
}
