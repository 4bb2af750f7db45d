import type { Action } from '../../cave/terms'
import { Casework } from './casework'
import { debriefOf } from './detective/debrief'
import type { CaseState } from './engine'

export { hintFor } from './detective/hint'
export { notebookFor, shotChances } from './detective/notebook'
export { startCase } from './engine'

export function debrief(start: CaseState, actions: readonly Action[]) {
  const work = new Casework(start)
  for (const action of actions) work.act(action)
  return debriefOf(work)
}
