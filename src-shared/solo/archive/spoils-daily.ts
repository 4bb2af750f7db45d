import { refuse } from '../../base/result'

/** The answer to a file that the player has to agree to see. */
export const SPOILS_DAILY = refuse(
  'spoils-daily',
  'That file shows today’s daily case, which you have not finished. Once you have seen it, yours counts as assisted.',
)
