import type { CaseKind } from '../case-kind'
import type { JobRunner } from '../jobs'
import type { Store } from '../store'

export interface Clock {
  now(): number
  /** Returns a function that cancels it. */
  after(milliseconds: number, run: () => void): () => void
}

/** All that a case session is handed, so that it needs neither Node nor Electron. */
export interface SessionParts {
  kinds: readonly CaseKind[]
  /** Without one nothing is kept, and every case is begun afresh. */
  store?: Store
  clock: Clock
  ids: { attempt(now: number): string; seed(): string }
  jobs: JobRunner
  /** For work that nobody waits for yet. Without it, no case is dealt ahead. */
  spareJobs?: JobRunner
  /** Where the web page is, if that is known. Without it, a case is shared as its code. */
  address?: string
  /** Tells the player of something that does not stop a case from opening. */
  warn?(message: string): void
  /** Told of a job that failed while nobody was waiting for it. */
  failed(error: unknown): void
}
