import { accept, refuse, type Result } from '@shared/base/result'
import type { Bridge } from '@shared/ipc'
import { chooseFile, copy, save } from './device'
import { workerChannel, workerJobs } from './workers'

/** The page's bridge to the solo game, which runs in a worker. What needs the player's gesture is done here, at once. */
export function soloBridge() {
  const runners = { jobs: workerJobs(), 'spare-jobs': workerJobs() }
  const session = workerChannel('session', (request, payload) =>
    request === 'save'
      ? save(payload as Parameters<typeof save>[0])
      : runners[request as keyof typeof runners](...(payload as [string])),
  )
  const askSession = <T>(request: string, payload?: unknown): Promise<Result<T>> =>
    session.ask<Result<T>>(request, payload).catch((error: Error) => refuse('fault', error.message))

  async function ask(intent: string, payload?: unknown): Promise<Result<unknown>> {
    if (intent === 'app:copy') return copy(payload as string)
    if (intent === 'replay:list') return accept({ cards: [], matching: 0, total: 0 })
    if (payload !== undefined || !['file:open', 'cave:open', 'backup:restore'].includes(intent))
      return askSession(intent, payload)
    const file = await chooseFile()
    return file.ok && file.value ? askSession(intent, file.value) : file
  }

  return { bridge: { ask, listen: session.listen } as Bridge, askSession }
}
