import { useSettings } from '../../bridge/settings'
import { face } from '../../shell/face'

let firstAttempt: string | null = null

/**
 * A browser's first case may have come by a link, with no teaching case before it. Its player stays a newcomer
 * past its end, at which he counts as taught.
 */
export function isNewcomerIn(attempt: string): boolean {
  if (face.browser && !useSettings().values.taughtCase) firstAttempt = attempt
  return attempt === firstAttempt
}
