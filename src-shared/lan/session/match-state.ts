import type { StoryLine } from '../../words/story-line'
import type { NetworkStatus } from '../network/status'
import type { HeldAction, LanNews, LanView, MatchView } from '../lan-view'
import type { Refusal } from '../../base/result'
import type { Question } from '../../solo/case-state'
import type { CommandHelp } from '../../words/commands'
import type { MatchCommand } from './match-command'
import type { Trail } from './match-trail'

// What a face is shown of a match session. The page imports this file, so it brings no rules with it.

export interface LanState {
  view: LanView
  network: NetworkStatus
}

export interface MatchState extends LanState {
  trail: Trail
  /** Of the match on show, with the answers to typed lines such as `map`. */
  story: readonly StoryLine[]
  /** The latest line told away from a match, such as an arrival. */
  gossip: string
}

/** What came with one change of the state, and is not kept in it. */
export interface MatchEvents {
  news: readonly LanNews[]
  /** Of an action that had been held, when its time came. */
  refusal: Refusal | null
}

/** What is left for a face to do about a command, beyond showing the new state. */
export type MatchAnswer =
  | { do: 'say'; lines: string[] }
  | { do: 'list-commands'; commands: CommandHelp[] }
  | { do: 'sat'; table: string }
  | { do: 'held'; action: HeldAction }
  /** Each face carries these out in its own way. */
  | { do: 'run'; command: 'instructions' | 'diagnostics' | 'quit' }
  /** If the player agrees, the face asks to leave, and then gives `next`. */
  | { do: 'ask'; question: Question; next: MatchCommand | null }

export const isRunning = (match: MatchView | null): boolean =>
  match?.phase === 'countdown' || match?.phase === 'playing'

/** Whether leaving the table now would lose a match. */
export const isAtStake = ({ id, match }: LanView): boolean =>
  isRunning(match) &&
  match!.players.some(
    (player) => player.id === id && (match!.turf ? player.inMatch && !player.cause : player.alive),
  )

export const canAct = ({ phase, result, me }: MatchView): boolean =>
  phase === 'playing' && !result && !!me?.alive

export function hasWon({ id, match }: LanView): boolean {
  const result = match?.result
  if (!result?.final && !result?.walkover) return false
  return match!.turf ? result.side === match!.me?.species : result.winner === id
}

type MatchOutcome = 'provisional' | 'walkover' | 'drawn' | 'watched' | 'won' | 'lost'

/** How the match on show has ended for this player, if it has. */
export function outcomeOf(view: LanView): MatchOutcome | null {
  const { id, match } = view
  if (!match?.result) return null
  const { final, walkover, winner, side } = match.result
  if (!final && !walkover) return 'provisional'
  if (hasWon(view)) return walkover && !match.turf ? 'walkover' : 'won'
  if ((match.turf ? side : winner) === null) return 'drawn'
  return match.players.some((player) => player.id === id && player.inMatch) ? 'lost' : 'watched'
}
