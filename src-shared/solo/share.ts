import { accept, type Result } from '../base/result'
import type { Attempt } from './attempt'
import { pack } from './packed-case'

/** What a player passes on, from any face. */
export interface Share {
  /** Null for a case that no code deals. */
  code: string | null
  /** What opens the case: a link or, with no address, what would follow its #. */
  link: string
  /** The whole message, which ends in the link. */
  text: string
  /** Whether it tells how the player did. */
  hasResult: boolean
}

/** A case that is unfinished, or somebody else's, is passed on with its title alone. */
export function shareOf(attempt: Attempt, address: string | undefined): Result<Share> {
  const code = attempt.record.case
  const whole = attempt.packed?.()
  const named = whole ? pack({ code, ...whole }) : accept(code)
  if (!named.ok) return named
  const link = address ? `${address.replace(/#.*/, '')}#${named.value}` : named.value
  const result = attempt.received ? null : attempt.sheet().shareText
  const words = result ?? `Wumpus Noir: can you close “${attempt.title}”?`
  return accept({ code: whole ? null : code, link, text: `${words}\n${link}`, hasResult: result !== null })
}
