import { LONGEST_NAME, plainText } from '@shared/base/text'

/** What a player is called until they choose a name. */
export const loginName = (): string =>
  plainText((process.env.USER ?? process.env.USERNAME ?? '').trim(), LONGEST_NAME) || 'Hunter'
