import { openChannel } from '@shared/base/channel'
import type { JobRunner } from '@shared/solo/jobs'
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
  const channel = openChannel((message) => (worker ??= start()).postMessage(message))

  function dismiss() {
    void worker?.terminate()
    worker = undefined
  }

  function start() {
    const started = new Worker(join(__dirname, BUILT_WORKER))
    started.on('message', channel.receive).on('error', (error) => {
      dismiss()
      channel.abandon(error)
    })
    // After the listeners, which would keep the process alive for a job that nobody waits for any more.
    started.unref()
    return started
  }

  return (job, ...args) =>
    inTurn(() => {
      clearTimeout(idle)
      return channel.ask<never>(job, args).finally(() => (idle = setTimeout(dismiss, IDLE_MS).unref()))
    })
}
