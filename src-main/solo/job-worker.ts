import { openChannel } from '@shared/base/channel'
import { runHere } from '@shared/solo/session/case-jobs'
import { parentPort } from 'node:worker_threads'

const channel = openChannel(
  (message) => parentPort!.postMessage(message),
  (job, args) => Reflect.apply(runHere, undefined, [job, ...(args as unknown[])]),
)
parentPort!.on('message', channel.receive)
