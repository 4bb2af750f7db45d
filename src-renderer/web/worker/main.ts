import '../../app/no-eval'
import { openChannel } from '@shared/base/channel'
import { runHere } from '@shared/cases'
import { serveSession } from './session'

// One script serves as the session's worker and as those of its jobs, so that a browser fetches the rules once.

if (self.name === 'session') serveSession()
else {
  const channel = openChannel(
    (message) => postMessage(message),
    (job, args) => runHere(job, ...(args as unknown[])),
  )
  addEventListener('message', ({ data }) => channel.receive(data))
}
