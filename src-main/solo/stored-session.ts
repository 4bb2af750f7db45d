import type { SessionParts } from '@shared/solo/session/case-parts'
import { CaseSession } from '@shared/solo/session/case-session'
import type { DataFolder } from '../storage/data-folder'
import { FolderStore } from '../storage/folder-store'
import { randomIds, systemClock } from './system'

/** Each action rewrites the case's file, so a case cannot be allowed to grow for ever. */
const MOST_TURNS = 10_000

type Parts = Pick<SessionParts, 'jobs' | 'spareJobs'> & Partial<Pick<SessionParts, 'clock'>>

/** A case session that keeps its cases in the data folder. */
export function storedSession(folder: DataFolder, { jobs, spareJobs, clock = systemClock }: Parts) {
  const store = new FolderStore(folder)
  const failed = (error: unknown) => folder.tell(`The detective gave up: ${(error as Error).message}`)
  const session = new CaseSession({
    store,
    clock,
    ids: randomIds,
    jobs,
    spareJobs,
    failed,
    mostTurns: MOST_TURNS,
  })
  return { session, store }
}
