import { CASE_KINDS } from '@shared/games'
import type { SessionParts } from '@shared/solo/session/case-parts'
import { CaseSession } from '@shared/solo/session/case-session'
import { HOMEPAGE } from '../homepage'
import type { DataFolder } from '../storage/data-folder'
import { randomIds, systemClock } from './system'

type Parts = Pick<SessionParts, 'jobs' | 'spareJobs'> & Partial<Pick<SessionParts, 'clock'>>

/** A case session that keeps its cases in the data folder. */
export function storedSession(
  store: DataFolder,
  { jobs, spareJobs, clock = systemClock }: Parts,
): CaseSession {
  // Listing the folder clears out what a killed copy left in it.
  store.list('.')
  const failed = (error: unknown) => store.tell(`The detective gave up: ${(error as Error).message}`)
  return new CaseSession({
    kinds: CASE_KINDS,
    store,
    clock,
    ids: randomIds,
    address: HOMEPAGE,
    jobs,
    spareJobs,
    failed,
    warn: (message) => store.tell(message),
  })
}
