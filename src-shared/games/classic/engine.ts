import { Dice, type RandomState } from '../../base/random'
import { accept, refuse, type Refusal, type Result } from '../../base/result'
import { CASE_OVER, refuseExit, refusePath, refuseRoom } from '../../words/refusals'
import { RULE_SETS } from './rules'
import type { Turn } from './rules/rule-set'
import type { CaseSpec } from './spec'
import { ROUNDS, type CaseEvent, type Layout, type Outcome } from './terms'
import type { Action, Hazard } from '../../cave/terms'

export interface CaseState extends Layout {
  readonly spec: CaseSpec
  readonly turn: number
  readonly ammo: number
  readonly outcome: Outcome | null
  /** What the last action did. */
  readonly events: readonly CaseEvent[]
  readonly random: RandomState
}

export function startCase(spec: CaseSpec): Result<CaseState> {
  const rules = RULE_SETS[spec.rules]
  const dice = Dice.from(`case:${spec.seedHash}`)
  const deal = () => rules.deal(spec.cave, dice)
  const layout = spec.fair ? rules.dealFairly?.(spec.cave, deal) : accept(deal())
  if (!layout)
    return refuse('no-fair-case', `Fair cases are dealt under the noir rules only, not under ${spec.rules}.`)
  if (!layout.ok) return layout
  const { hunter, wumpus, pits, bats } = layout.value
  return accept({
    spec,
    hunter,
    wumpus,
    pits,
    bats,
    turn: 0,
    ammo: ROUNDS,
    outcome: null,
    events: [],
    random: dice.state,
  })
}

/** Takes one action. The state given is never changed, and a refusal draws no random number. */
export function act(state: CaseState, action: Action): Result<CaseState> {
  const refusal = refuseAction(state, action)
  if (refusal) return refusal

  const { spec } = state
  const moving = action.do === 'move'
  const turn: Turn = {
    cave: spec.cave,
    hunter: moving ? action.room : state.hunter,
    wumpus: state.wumpus,
    pits: state.pits,
    bats: state.bats,
    ammo: moving ? state.ammo : state.ammo - 1,
    dice: new Dice(state.random),
    events: moving ? [{ type: 'walked', room: action.room }] : [],
  }
  const rules = RULE_SETS[spec.rules]
  const outcome = moving ? rules.enter(turn) : rules.shoot(turn, action.path)
  if (outcome) turn.events.push({ type: 'ended', outcome })

  const { hunter, wumpus, pits, bats, ammo, events, dice } = turn
  return accept({
    spec,
    hunter,
    wumpus,
    pits,
    bats,
    turn: state.turn + 1,
    ammo,
    outcome,
    events,
    random: dice.state,
  })
}

function refuseAction({ spec, hunter, outcome }: CaseState, action: Action): Refusal | null {
  if (outcome) return CASE_OVER
  const { cave } = spec
  if (action.do === 'move') return refuseRoom(cave, action.room) ?? refuseExit(cave, hunter, action.room)
  const rules = RULE_SETS[spec.rules]
  return refusePath(cave, action.path, rules.longestShot) ?? rules.refuseShot(cave, hunter, action.path)
}

export const warningsAt = (state: CaseState): Hazard[] =>
  RULE_SETS[state.spec.rules].warnings.heard(state.spec.cave, state)

export const layoutOf = ({ hunter, wumpus, pits, bats }: Layout): Layout => ({ hunter, wumpus, pits, bats })
