import { accept, refuse, type Result } from '@shared/base/result'
import type { Bridge } from '@shared/ipc'
import { promiseTimeout } from '@vueuse/core'
import { chooseFile, copy, save } from './device'
import { workerChannel, workerJobs } from './workers'

/** The next case is dealt ahead only once this one has had the processor to itself. */
const SPARE_DELAY_MS = 4000

/** The page's bridge to the solo game, which runs in a worker. What needs the player's gesture is done here, at once. */
export function soloBridge() {
  const [jobs, spare] = [workerJobs(), workerJobs()]
  let settled: Promise<void> | undefined
  const session = workerChannel('session', async (request, payload) => {
    if (request === 'save') return save(payload as Parameters<typeof save>[0])
    if (request === 'spare-jobs') await (settled ??= promiseTimeout(SPARE_DELAY_MS))
    return (request === 'jobs' ? jobs : spare).run(...(payload as [string]))
  })
  // Safari freezes a page that is left, even in mid-transaction, which would shut every later page out of the store.
  addEventListener('pagehide', ({ persisted }) => persisted && session.dismiss())
  addEventListener('pageshow', ({ persisted }) => persisted && location.reload())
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

  const bridge = { ask, listen: session.listen } as Bridge
  return { bridge, askSession, listenToSession: session.listen, wakeJobs: jobs.wake }
}
