import { accept, type Result } from '../base/result'
import type { CommandHelp, CommandName } from '../words/commands'
import type { Sheet } from './attempt'
import type { CaseCommand } from './case-command'

// What a face is shown of a case session. The page imports this file, so it brings no rules with it.

/** Where to look, why, and what to do. */
export const HINT_STEPS = 3

/** The refusal of a start that the player cancelled, or overtook with another. Nobody needs telling. */
export const CALLED_OFF = 'called-off'

export interface SessionState {
  sheet: Sheet | null
  /** How many turns the last command took: more than one for a walk to a distant room. */
  stride: number
  /** It is of the sheet's kind. */
  hint: unknown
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
  stride: 0,
  hint: null,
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
  /** Set where going ahead costs nothing. */
  harmless?: boolean
}

/** What is left for a face to do about a command, beyond showing the new state. */
export type Answer =
  /** A face that has a better way to show a kind's `topic` may use that in place of the lines. */
  | { do: 'say'; lines: string[]; topic?: string }
  | { do: 'list-commands'; commands: CommandHelp[] }
  /** Something would be lost. `agreed` is the command to give if the player wants it all the same. */
  | { do: 'ask'; question: Question; agreed: CaseCommand }
  /** A command that each face carries out in its own way. */
  | { do: 'run'; command: CommandName }

export type Reply = Result<Answer | null>

export const saying = (...lines: string[]): Reply => accept({ do: 'say', lines })

export const asking = <Command extends CaseCommand>(question: Question, command: Command): Reply =>
  accept({ do: 'ask', question, agreed: { ...command, confirmed: true } })
