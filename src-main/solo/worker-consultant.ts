import { once } from 'node:events'
import { Worker } from 'node:worker_threads'
import type { Consultant } from './consultant'

/** A thread costs memory, so it is started when asked and let go after this long without a question. */
const IDLE_MS = 60_000

/** Does the long work on another thread, one question at a time. */
export function consultWorker(script: string): Consultant {
  let worker: Worker | undefined
  let idle: NodeJS.Timeout | undefined
  let queue: Promise<unknown> = Promise.resolve()

  function dismiss() {
    void worker?.terminate()
    worker = undefined
  }

  async function ask(question: unknown[]) {
    clearTimeout(idle)
    worker ??= new Worker(script)
    worker.unref()
    worker.postMessage(question)
    const [answer] = await once(worker, 'message')
    idle = setTimeout(dismiss, IDLE_MS).unref()
    return answer
  }

  return (job, ...args) => {
    const answer = queue.then(() => ask([job, ...args]))
    queue = answer.catch(dismiss)
    return answer
  }
}
