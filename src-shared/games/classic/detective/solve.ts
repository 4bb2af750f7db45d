import { act, type CaseState } from '../engine'
import type { Action } from '../../../cave/terms'
import { stepTo, viewOf, type Step } from '../view'
import { Belief } from './belief'
import { decide } from './decision'

/** Chooses an action from what he believes and the turn that he has just lived. */
export type Player = (belief: Belief, step: Step) => Action

const detective: Player = (belief) => decide(belief).action

/** Lets a player work a case from its start, and returns how it ends. The player is shown the steps only. */
export function solve(start: CaseState, player = detective): CaseState {
  let step = stepTo(start, null)
  const belief = new Belief(viewOf(start, [step]))
  for (let state = start; ; belief.learn(step)) {
    const action = player(belief, step)
    const next = act(state, action)
    if (!next.ok) throw new Error(`The detective chose a refused action. ${next.message}`)
    state = next.value
    if (state.outcome) return state
    step = stepTo(state, action)
  }
}
