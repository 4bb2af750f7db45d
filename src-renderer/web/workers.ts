import { openChannel, type Answerer } from '@shared/base/channel'
import type { JobRunner } from '@shared/solo/jobs'
import pLimit from 'p-limit'
import workerUrl from './worker/main?worker-chunk'

/** A worker costs memory, so one for jobs is started when asked and let go after this long without one. */
const IDLE_MS = 60_000

/** A channel to a worker, which is started by the first message, and again by the next one after it has failed. */
export function workerChannel(name: string, answer?: Answerer) {
  let worker: Worker | undefined
  const channel = openChannel((message) => (worker ??= start()).postMessage(message), answer)

  function dismiss() {
    worker?.terminate()
    worker = undefined
  }

  function start() {
    const started = new Worker(workerUrl, { name, type: 'module' })
    let running = false
    started.addEventListener('message', ({ data }) => {
      running = true
      channel.receive(data)
    })
    started.addEventListener('error', ({ message }) => {
      // One that is running goes on after a fault.
      if (running) return
      dismiss()
      channel.abandon(new Error(message || 'Part of the page could not be fetched. Check your connection.'))
    })
    return started
  }

  return { ...channel, dismiss }
}

/** Runs jobs in a worker of their own, one at a time. */
export function workerJobs(): { run: JobRunner; wake(): void } {
  const inTurn = pLimit(1)
  const { ask, push, dismiss } = workerChannel('jobs')
  let idle: number | undefined

  const run: JobRunner = (job, ...args) =>
    inTurn(async () => {
      clearTimeout(idle)
      try {
        return await ask(job, args)
      } catch (error) {
        // A worker remembers that a module failed to load.
        dismiss()
        throw error
      } finally {
        idle = setTimeout(dismiss, IDLE_MS)
      }
    })
  return { run, wake: () => push('wake', null) }
}
