import type { Room } from '../../../cave/cave'
import type { Action } from '../../../cave/terms'
import type { TurningPoint } from './deductions'

export interface ShotChances {
  hit: number
  /** The chance that the round comes back and hits the shooter. */
  self: number
}

/** Three steps, so that a player can take only as much as they want. */
export interface Hint {
  where: { rooms: Room[]; text: string }
  /** The deduction, in a plain sentence that names its evidence. */
  reason: string
  action: Action
  actionText: string
}

export type { TurningPoint }

export interface DebriefTurn {
  /** Actions taken before this one; retrying from here takes it back. */
  turn: number
  action: Action
  /** The chance that this action would lose the case, from what he knew. */
  risk: number
  /** The same for the built-in detective's choice. */
  advisedRisk: number
  turningPoint: TurningPoint | null
  /** A sentence, for a turning point. */
  note: string | null
}

export interface Debrief {
  turns: DebriefTurn[]
  verdict: 'solved' | 'mistake' | 'bad-luck'
  summary: string
  /** The turn worth trying again, after a loss. */
  retryTurn: number | null
  /** The built-in detective on the same deal. */
  par: { turns: number; won: boolean }
  exact: boolean
}
