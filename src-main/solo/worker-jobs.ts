import type { JobRunner } from '@shared/solo/session/case-jobs'
import { once } from 'node:events'
import { join } from 'node:path'
import { Worker } from 'node:worker_threads'
import pLimit from 'p-limit'

/** A thread costs memory, so it is started when asked and let go after this long without a job. */
const IDLE_MS = 60_000
const BUILT_WORKER = 'job-worker.cjs'

/** Runs jobs on a thread of its own, one at a time. */
export function workerJobs(): JobRunner {
  const inTurn = pLimit(1)
  let worker: Worker | undefined
  let idle: NodeJS.Timeout | undefined

  function dismiss() {
    void worker?.terminate()
    worker = undefined
  }

  async function run(job: unknown[]) {
    clearTimeout(idle)
    worker ??= new Worker(join(__dirname, BUILT_WORKER))
    const answered = once(worker, 'message')
    // After the listener, which would keep the process alive for a job that nobody waits for any more.
    worker.unref()
    worker.postMessage(job)
    try {
      const [answer] = await answered
      idle = setTimeout(dismiss, IDLE_MS).unref()
      return answer
    } catch (error) {
      dismiss()
      throw error
    }
  }

  return (job, ...args) => inTurn(run, [job, ...args])
}
