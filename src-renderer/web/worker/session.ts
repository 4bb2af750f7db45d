import { openChannel } from '@shared/base/channel'
import { accept, DONE } from '@shared/base/result'
import { readSavedCase } from '@shared/cases'
import { CASE_KINDS } from '@shared/games'
import { answer } from '@shared/handlers/answer'
import { Page } from '@shared/handlers/page'
import { soloHandlers } from '@shared/handlers/solo-handlers'
import { StoredSettings } from '@shared/handlers/stored-settings'
import { defaultSettings } from '@shared/settings'
import { SOLO_INTENTS } from '@shared/solo-ipc'
import type { JobRunner } from '@shared/solo/jobs'
import { CaseSession } from '@shared/solo/session/case-session'
import { NOT_FETCHED } from '../not-fetched'
import { BrowserStore } from './browser-store'

/** `randomUUID` is missing from a page that a host serves, which is not a secure context. */
const randomHex = (words: number) =>
  [...crypto.getRandomValues(new Uint32Array(words))]
    .map((word) => word.toString(16).padStart(8, '0'))
    .join('')

/** What the desktop's main process is to its window. Whatever wakes the session does so in a turn at the store. */
export function serveSession(): void {
  const store: BrowserStore = new BrowserStore((text, settles) => {
    page.notify(text, settles)
    channel.push('trouble', store.trouble)
  })
  const channel = openChannel(
    (message) => store.whenStored(() => postMessage(message)),
    (request, payload) => store.inTurn(() => (answering ??= begin())(request, payload)),
  )
  const page: Page = new Page(channel.push)
  let answering: ReturnType<typeof begin> | undefined
  addEventListener('message', ({ data }) => channel.receive(data))
  addEventListener('vite:preloadError', () => page.notify(NOT_FETCHED))

  const jobsOn =
    (worker: string): JobRunner =>
    (...job) =>
      channel.ask(worker, job).finally(() => store.inTurn(() => {}))

  function begin() {
    const session = new CaseSession({
      kinds: CASE_KINDS,
      store,
      clock: {
        now: Date.now,
        after(milliseconds, run) {
          let wanted = true
          setTimeout(() => wanted && store.inTurn(() => wanted && run()), milliseconds)
          return () => (wanted = false)
        },
      },
      ids: { attempt: (now) => `${now.toString(36)}-${randomHex(1)}`, seed: () => randomHex(4) },
      jobs: jobsOn('jobs'),
      spareJobs: jobsOn('spare-jobs'),
      warn: (message) => page.notify(message),
      failed: (error) => page.notify(`The detective gave up: ${(error as Error).message}`),
    })
    const { state, handlers } = soloHandlers({
      page,
      session,
      device: {
        saveAs: (name, record) => channel.ask('save', { name, text: `${JSON.stringify(record)}\n` }),
      },
      // The first launch's questions are about the LAN.
      settings: new StoredSettings(store, { ...defaultSettings('Hunter'), introduced: true }),
      matchStatistics: () => ({ matches: [], recentMatches: [] }),
    })

    // The tab remembers its own case, since the store's bookmark follows whichever tab was played in last.
    let told: string | undefined
    session.onChange(() => {
      const record = session.inHand?.record
      if (record && record.attempt !== told) channel.push('in-hand', JSON.stringify(record))
      told = record?.attempt
    })
    async function resume(record: string | null) {
      const before = record && readSavedCase(record)
      if (before && before.ok) session.returnTo(before.value)
      else await session.resumeLast()
      return DONE
    }

    return async (request: string, payload: unknown) => {
      if (request === 'open') return accept(state('title'))
      if (request === 'resume') return resume(payload as string | null)
      if (request === 'hidden') return accept(session.hand?.saveClock())
      if (request === 'keep-clock') return accept(session.hand?.keepClock())
      if (request === 'visible') return accept(session.followArchive())
      return answer(SOLO_INTENTS, handlers, request, payload)
    }
  }
}
