import type { ColdHint } from '../../games/cold/advice'
import type { Hint } from '../../games/classic/detective/findings'
import type { Notebook } from '../../cave/odds'
import type { HintWords } from '../../games/cold/story/hints'
import { accept, type Result } from '../../base/result'
import type { ColdSheet } from '../../games/cold/play/sheet'
import type { CaseSheet } from '../../games/classic/sheet'
import type { CaseCommand } from './case-command'
import type { CommandHelp, CommandName } from '../../words/commands'

// What a face is shown of a case session. The page imports this file, so it brings no rules with it.

/** Where to look, why, and what to do. */
export const HINT_STEPS = 3

/** The refusal of a start that the player cancelled, or overtook with another. Nobody needs telling. */
export const CALLED_OFF = 'called-off'

export type WordedColdHint = ColdHint & { words: HintWords }

export interface SessionState {
  /** At most one of the two is set, by the kind of the case in hand. */
  sheet: CaseSheet | null
  cold: ColdSheet | null
  /** How many turns the last command took: more than one for a walk to a distant room. */
  stride: number
  /** Null while it is closed. */
  notebook: Notebook | null
  hint: Hint | null
  coldHint: WordedColdHint | null
  /** How much of the hint has been asked for, from 1. */
  hintStep: number
  /** Goes up whenever a step is given, so that one asked for again can be told again. */
  hintsGiven: number
  watching: boolean
  /** What the player is waiting for. */
  working: 'deal' | 'hint' | 'verdict' | null
}

export const NO_CASE_STATE: SessionState = {
  sheet: null,
  cold: null,
  stride: 0,
  notebook: null,
  hint: null,
  coldHint: null,
  hintStep: 0,
  hintsGiven: 0,
  watching: false,
  working: null,
}

export interface Question {
  title: string
  text: string
  /** The buttons: the one that goes ahead, and the one that keeps things as they are. */
  agree: string
  decline: string
}

/** What is left for a face to do about a command, beyond showing the new state. */
export type Answer =
  | { do: 'say'; lines: string[] }
  | { do: 'list-commands'; commands: CommandHelp[] }
  /** For a face that does not print a cold case's marks as they change. */
  | { do: 'confirm-marks'; lines: string[] }
  /** What is still open in a cold case. A terminal lays it out for itself. */
  | { do: 'list-leads'; lines: string[] }
  | { do: 'list-odds'; notebook: Notebook }
  /** Something would be lost. `agreed` is the command to give if the player wants it all the same. */
  | { do: 'ask'; question: Question; agreed: CaseCommand }
  /** A command that each face carries out in its own way. */
  | { do: 'run'; command: CommandName }

export type Reply = Result<Answer | null>

export const saying = (...lines: string[]): Reply => accept({ do: 'say', lines })
