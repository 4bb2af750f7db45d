import { parentPort } from 'node:worker_threads'
import { consultHere, type Consultant } from './consultant'

parentPort!.on('message', async (question: Parameters<Consultant>) => {
  parentPort!.postMessage(await consultHere(...question))
})
