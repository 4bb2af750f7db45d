import { openChannel } from '@shared/base/channel'
import { runHere } from '@shared/cases'
import { parentPort } from 'node:worker_threads'

const channel = openChannel(
  (message) => parentPort!.postMessage(message),
  (job, args) => runHere(job, ...(args as unknown[])),
)
parentPort!.on('message', channel.receive)
