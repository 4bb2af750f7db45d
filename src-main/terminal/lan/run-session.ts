import { LanSession } from '../../lan/lan-session'
import type { LanOptions } from '../../lan/options'
import { loginName } from '../../login-name'

/**
 * Puts a peer on the network while `work` runs. However the command ends, by a signal or a closed pipe too,
 * the peer says goodbye first, after the job that `work` has left with `beforeClosing`.
 */
export async function runSession(
  { name = loginName(), species = 'human', network }: LanOptions,
  work: (session: LanSession, beforeClosing: (job: () => Promise<unknown>) => void) => Promise<void>,
  warn = (line: string) => console.error(line),
): Promise<void> {
  const session = new LanSession({ name, species, network, writeTrace: warn })
  let lastJob = async (): Promise<unknown> => undefined
  const close = () => lastJob().finally(() => session.close())
  const quit = () => void close().then(() => process.exit(0))
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) process.on(signal, quit)
  for (const stream of [process.stdout, process.stderr]) stream.on('error', quit)
  session.on('notice', (message) => warn(`wumpus-noir: ${message}`))
  try {
    await session.setOnline(true)
    await work(session, (job) => (lastJob = job))
  } finally {
    await close()
  }
}
