import { runHere, type Jobs } from '@shared/solo/session/case-jobs'
import { parentPort } from 'node:worker_threads'

parentPort!.on('message', async ([job, ...args]: [keyof Jobs, ...Parameters<Jobs[keyof Jobs]>]) => {
  parentPort!.postMessage(await runHere(job, ...args))
})
