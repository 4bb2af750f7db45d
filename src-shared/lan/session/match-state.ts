import type { StoryLine } from '../../words/story-line'
import type { NetworkStatus } from '../network/status'
import type { LanNews, LanView } from '../lan-view'
import type { Refusal } from '../../base/result'
import type { Question } from '../../solo/case-state'
import type { CommandHelp } from '../../words/commands'
import type { MatchCommand } from './match-command'

// What a face is shown of a match session. The page imports this file, so it brings no rules with it.

export interface LanState {
  view: LanView
  network: NetworkStatus
}

export interface MatchState extends LanState {
  /** Whether the match or its end is on show, rather than the seats for the next. */
  onShow: boolean
  /** What to ask before the player leaves the table, if anything would be lost. */
  leaving: Question | null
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
  | { do: 'held'; text: string }
  /** Each face carries these out in its own way. */
  | { do: 'run'; command: 'instructions' | 'diagnostics' | 'quit' }
  /** If the player agrees, the face asks to leave, and then gives `next`. */
  | { do: 'ask'; question: Question; next: MatchCommand | null }
