import { DEFAULT_PORT } from '@shared/lan/network/address'
import { accept, refuse, type Refusal, type Result } from '@shared/base/result'
import type { WebServer } from './web-server'

const PORTS_TRIED = 10
/** Windows says EACCES of a port that it has reserved. */
const TAKEN = ['EADDRINUSE', 'EACCES']

function explain({ code, message }: NodeJS.ErrnoException, host: string, port: number): Refusal {
  const another = 'choose another with --http-port'
  if (code === 'EADDRINUSE')
    return refuse('port-taken', `Another program has TCP port ${port}. Close it, or ${another}.`)
  if (code === 'EACCES')
    return refuse('port-taken', `The system does not let the game use TCP port ${port}, so ${another}.`)
  if (code === 'EADDRNOTAVAIL')
    return refuse('no-network', `No adapter of this machine has the address ${host}.`)
  return refuse('fault', `The guests’ page cannot be served: ${message}`)
}

/** With no port asked for, the usual one or one soon after it. Returns the usual one if that was taken. */
export async function listen(
  server: WebServer,
  host: string,
  asked: number | undefined,
): Promise<Result<{ takenPort: number | null }>> {
  const first = asked ?? DEFAULT_PORT
  const last = asked ?? DEFAULT_PORT + PORTS_TRIED - 1
  for (let port = first; ; port++) {
    try {
      await server.listen(host, port)
      return accept({ takenPort: port === first ? null : first })
    } catch (thrown) {
      const error = thrown as NodeJS.ErrnoException
      if (port === last || !TAKEN.includes(error.code!)) return explain(error, host, first)
    }
  }
}
