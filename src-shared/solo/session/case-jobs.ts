import { readColdCaseFile } from '../../games/cold/case-file'
import { dealColdCase } from '../../games/cold/deal'
import { coldDebriefOf } from '../../games/cold/debrief'
import { coldHintFor, proofFor } from '../../games/cold/hint'
import { debriefOf } from '../../games/classic/detective/debrief'
import { hintFor } from '../../games/classic/detective/hint'
import { notebookFor, shotChances } from '../../games/classic/detective/notebook'
import { Casework } from '../../games/classic/casework'
import { startCase, type CaseState } from '../../games/classic/engine'
import type { Action } from '../../cave/terms'

/** The work that can take long. Its arguments and answers are plain data, so it can be done on another thread. */
const JOBS = {
  startCase,
  notebookFor,
  shotChances,
  hintFor,
  debrief(start: CaseState, actions: readonly Action[]) {
    const work = new Casework(start)
    for (const action of actions) work.act(action)
    return debriefOf(work)
  },
  dealColdCase,
  readColdCaseFile,
  coldHintFor,
  proofFor,
  coldDebriefOf,
}
export type Jobs = typeof JOBS

export type JobRunner = <Job extends keyof Jobs>(
  job: Job,
  ...args: Parameters<Jobs[Job]>
) => Promise<ReturnType<Jobs[Job]>>

/** For a face that has no window or keepalives to hold up. */
export const runHere: JobRunner = async (job, ...args) => Reflect.apply(JOBS[job], undefined, args)
