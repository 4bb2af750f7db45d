import type { Attempt } from '@shared/solo/attempt'
import type { SessionState } from '@shared/solo/case-state'
import type { CaseSession } from '@shared/solo/session/case-session'
import type { CommandName } from '@shared/words/commands'
import type { Instructions } from '@shared/words/instructions'

/** A kind of case at the command line. It is light, since every command loads it. */
export interface CaseFace {
  kind: string
  rules: readonly string[]
  /** Each sets the request's field of its own name, unless it `takes` a file. */
  options: readonly { flags: string; about: string; takes?: 'number' | 'cave' | 'written case' }[]
  printer(): Promise<CasePrinter>
  /** Does `wumpus-noir check`, for a kind whose cases can be written. */
  checker?(): Promise<{ runCheck(file: string | undefined, district: string | undefined): Promise<void> }>
}

/** How a kind of case is told in a terminal. */
export interface CasePrinter<Own extends Attempt = Attempt> {
  termsText(attempt: Own): string
  actionTexts(attempt: Own): string[]
  printFacts(attempt: Own, turn: number): void
  /** Said once, when a case of this kind follows one of another. */
  primer?: string
  /** Comes before the story of several turns taken at once. */
  printWalk?(attempt: Own, from: number): void
  /** What the player works from. It is printed after each turn, and whenever `marksOf` gives something new. */
  printDesk?(attempt: Own): void
  marksOf?(attempt: Own): unknown
  printHint(attempt: Own, state: SessionState): void
  /** What to type after an outcome, where that is not the usual. */
  offer?(attempt: Own): string | null
  /** Its own way to show an answer, by the answer's topic. */
  topics: Record<string, (attempt: never, lines: string[], session: CaseSession) => unknown>
  /** What it does for a typed command that the session leaves to the face. */
  commands?: Partial<Record<CommandName, (session: CaseSession) => unknown>>
  instructionsFor(attempt: Own): Instructions
  printDebrief(attempt: Own, debrief: never): void
  printStatistics(figures: never): void
}
