import type { Room } from '../../cave/cave'

export const ROUNDS = 5

export const RULE_SET_NAMES = ['noir', 'yob', 'gookin'] as const
export type RuleSetName = (typeof RULE_SET_NAMES)[number]

export const OUTCOMES = ['won', 'pit', 'wumped', 'self', 'unarmed'] as const
export type Outcome = (typeof OUTCOMES)[number]

/** What an action did, as far as the hunter can tell. */
export type CaseEvent =
  | { type: 'walked'; room: Room }
  /** One ride. He learns only where the last one ends. */
  | { type: 'carried' }
  /** He walked or was dropped in on the wumpus, and woke it. */
  | { type: 'bumped' }
  /** `flight` is the rooms that the round passed, where the rules let him see them. */
  | { type: 'fired'; flight?: readonly Room[] }
  | { type: 'missed' }
  | { type: 'stirred' }
  /** He is told that the wumpus did not move. */
  | { type: 'stayed' }
  | { type: 'ended'; outcome: Outcome }

/** Where everything is: the case's secret. */
export interface Layout {
  hunter: Room
  wumpus: Room
  pits: readonly [Room, Room]
  bats: readonly [Room, Room]
}
