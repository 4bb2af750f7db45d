import { debriefOf } from '@shared/detective/debrief'
import { hintFor } from '@shared/detective/hint'
import { notebookFor, shotChances } from '@shared/detective/notebook'
import { accept } from '@shared/result'
import { Casework } from '@shared/solo/casework'
import { startCase } from '@shared/solo/engine'
import type { CaseSpec } from '@shared/solo/spec'
import type { Action } from '@shared/solo/terms'

/** The work that can take long. Its arguments and answers are plain data, so it can be done on another thread. */
export const LONG_WORK = {
  startCase,
  notebookFor,
  shotChances,
  hintFor,
  debrief(spec: CaseSpec, actions: readonly Action[]) {
    const work = Casework.open(spec, actions)
    return work.ok ? accept(debriefOf(work.value)) : work
  },
}
export type LongWork = typeof LONG_WORK

export type Consultant = <Job extends keyof LongWork>(
  job: Job,
  ...args: Parameters<LongWork[Job]>
) => Promise<ReturnType<LongWork[Job]>>

/** For a face that has no window or keepalives to hold up. */
export const consultHere: Consultant = async (job, ...args) => Reflect.apply(LONG_WORK[job], undefined, args)
