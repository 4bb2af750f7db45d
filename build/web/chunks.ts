import type { Rolldown } from 'vite'

const PAGE = /web[\\/]main\.ts$/
const WORKER = /web[\\/]worker[\\/]main\.ts$/
/** The screen on which each kind of case is played. */
const CASE_SCREEN = /games[\\/](\w+)[\\/](Case|Cold)Screen\.vue$/
/** Every list of cases hands on the list of matches, which the bundler then leaves out. */
const MATCH_LIST = /games[\\/]matches\.ts$/

/**
 * Names the chunk of each module that a link needs before its case takes input, by who needs it. Left to itself
 * the bundler makes some eighty files of them. A chunk that a worker loads holds nothing that needs a document.
 */
export function firstChunks(): { plugin: Rolldown.Plugin; chunkOf(id: string): string | null } {
  const chunks = new Map<string, string>()
  const plugin: Rolldown.Plugin = {
    name: 'first-chunks',
    buildEnd() {
      const ids = [...this.getModuleIds()]
      const reachedFrom = (root: string | undefined, lazily = false) => {
        const reached = new Set(root ? [root] : [])
        for (const id of reached) {
          const { importedIds = [], dynamicallyImportedIds = [] } = this.getModuleInfo(id) ?? {}
          for (const next of [...importedIds, ...(lazily ? dynamicallyImportedIds : [])])
            if (lazily || !MATCH_LIST.test(next)) reached.add(next)
        }
        return reached
      }
      const [page, worker] = [PAGE, WORKER].map((entry) => ids.find((id) => entry.test(id)))
      const [inPage, inWorker, inAnyJob] = [reachedFrom(page), reachedFrom(worker), reachedFrom(worker, true)]
      const screens = ids.filter((id) => CASE_SCREEN.test(id)).map((id) => ({ id, needs: reachedFrom(id) }))

      for (const id of ids) {
        const users = screens.filter(({ needs }) => needs.has(id))
        if (inPage.has(id)) {
          if (inAnyJob.has(id)) chunks.set(id, 'base')
          else if (id !== page) chunks.set(id, 'frame')
        } else if (users.length === 0) {
          if (inWorker.has(id) && !id.includes('src-renderer')) chunks.set(id, 'session')
        } else if (inAnyJob.has(id)) chunks.set(id, 'rules')
        else chunks.set(id, users.length > 1 ? 'play' : CASE_SCREEN.exec(users[0]!.id)![1]!)
      }
    },
  }
  return { plugin, chunkOf: (id) => chunks.get(id) ?? null }
}
