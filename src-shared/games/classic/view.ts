import type { CaveKind } from '../../cave/catalogue'
import { exitsOf, type Cave, type Exits, type Room } from '../../cave/cave'
import { warningsAt, type CaseState } from './engine'
import type { Action, Hazard } from '../../cave/terms'
import type { CaseEvent, Outcome, RuleSetName } from './terms'

/** One turn as the hunter lived it. Step 0 is his arrival, and has no action. */
export interface Step {
  action: Action | null
  events: readonly CaseEvent[]
  room: Room
  warnings: readonly Hazard[]
}

/** All that the hunter knows. It holds nothing from which the deal could be worked out, not even the code. */
export interface CaseView {
  rules: RuleSetName
  caveKind: CaveKind
  cave: Cave
  fair: boolean
  turn: number
  room: Room
  exits: Exits
  warnings: readonly Hazard[]
  ammo: number
  outcome: Outcome | null
  steps: readonly Step[]
}

export function stepTo(state: CaseState, action: Action | null): Step {
  return { action, events: state.events, room: state.hunter, warnings: warningsAt(state) }
}

export function viewOf(state: CaseState, steps: readonly Step[]): CaseView {
  const { rules, caveKind, cave, fair } = state.spec
  const { turn, hunter: room, ammo, outcome } = state
  return {
    rules,
    caveKind,
    cave,
    fair,
    turn,
    room,
    exits: exitsOf(cave, room),
    warnings: warningsAt(state),
    ammo,
    outcome,
    steps,
  }
}
