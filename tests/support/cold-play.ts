import { actCold, startColdCase } from '@shared/games/cold/engine'
import { proofFor } from '@shared/games/cold/hint'
import { valueOf } from './cases'

/** The actions that close a cold case, each proved by the clues before it. */
export function provedActions(coldCase) {
  const actions = []
  for (let state = startColdCase(coldCase); !state.outcome;) {
    for (const action of proofFor(state).actions) {
      state = valueOf(actCold(state, action))
      actions.push(action)
    }
  }
  return actions
}
