import { act, type CaseState } from '../solo/engine'
import type { Action } from '../solo/terms'
import { stepTo, viewOf } from '../solo/view'
import { Belief } from './belief'
import { planFor } from './plan'

/** Lets the built-in detective work a case from its start, and returns how it ends. He is shown each step only. */
export function solve(
  start: CaseState,
  choose: (belief: Belief) => Action = (belief) => planFor(belief).action,
): CaseState {
  const belief = new Belief(viewOf(start, [stepTo(start, null)]))
  for (let state = start; ;) {
    const action = choose(belief)
    const next = act(state, action)
    if (!next.ok) throw new Error(`The detective chose a refused action. ${next.message}`)
    state = next.value
    if (state.outcome) return state
    belief.learn(stepTo(state, action))
  }
}
