import type { JobRunner } from './case-jobs'
import type { CaseStore } from './case-store'

export interface Clock {
  now(): number
  /** Returns a function that cancels it. */
  after(milliseconds: number, run: () => void): () => void
}

/** All that a case session is handed, so that it needs neither Node nor Electron. */
export interface SessionParts {
  store: CaseStore
  clock: Clock
  ids: { attempt(now: number): string; seed(): string }
  jobs: JobRunner
  /** For work that nobody waits for yet. Without it, no case is dealt ahead. */
  spareJobs?: JobRunner
  /** Told of a job that failed while nobody was waiting for it. */
  failed(error: unknown): void
  /** The most turns that a case may run to, for a store that rewrites it whole. */
  mostTurns?: number
}
