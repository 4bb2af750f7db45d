import type { CaseSummary } from '../archive/summary'
import type { Stamps } from '../../games/cold/campaign/progress'
import type { Attempt } from '../attempt'

/** Where a case session keeps its attempts, and learns how they stand among the player's others. */
export interface CaseStore {
  /** The unfinished case that was last in hand: its attempt, or its code if nothing was done in it. */
  lastInHand(): Attempt | string | null
  /** The attempt to play for a case that has just been dealt: that one, or the daily's unfinished first. */
  attemptFor(dealt: Attempt, askedAsDaily: boolean): Promise<Attempt>
  /** Puts an attempt in hand, and returns the one to play: a fork, if another copy of the game has it open. */
  takeUp(attempt: Attempt): Attempt
  /** Called after every change, before the player is told of it. */
  save(attempt: Attempt): void
  load(id: string): Attempt | null
  isRepeat(attempt: Attempt): boolean
  /** Takes in somebody's attempt from a file. `load` finds it, but it is not the player's own. */
  receive(attempt: Attempt): void
  isReceived(attempt: Attempt): boolean
  /** The player's own attempts, newest first. */
  summaries(): Promise<CaseSummary[]>
  /** What he has earned in the campaign. */
  stamps(): Stamps
  keepStamps(stamps: Stamps): void
  close(): void
}

/** For a face that stores nothing. */
export const NO_STORE: CaseStore = {
  lastInHand: () => null,
  attemptFor: async (dealt) => dealt,
  takeUp: (attempt) => attempt,
  save() {},
  load: () => null,
  isRepeat: () => false,
  receive() {},
  isReceived: () => false,
  summaries: async () => [],
  stamps: () => ({}),
  keepStamps() {},
  close() {},
}
