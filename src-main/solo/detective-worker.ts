import { parentPort } from 'node:worker_threads'
import { consultHere, type LongWork } from './consultant'

parentPort!.on(
  'message',
  async ([job, ...args]: [keyof LongWork, ...Parameters<LongWork[keyof LongWork]>]) => {
    parentPort!.postMessage(await consultHere(job, ...args))
  },
)
