import { searchCases } from '@shared/solo/archive/search'
import { SPOILS_DAILY } from '@shared/solo/archive/spoils-daily'
import { accept, withoutValue } from '@shared/base/result'
import type { CaseSession } from '@shared/solo/session/case-session'
import type { Attempt } from '@shared/solo/attempt'
import type { FolderStore } from '../storage/folder-store'
import { openSavedBytes } from '../storage/player-files'
import type { HandlersOf } from './answer'
import type { Desktop } from './desktop'

interface Parts {
  session: CaseSession
  store: FolderStore
  desktop: Desktop
}

export function archiveHandlers({ session, store, desktop }: Parts): HandlersOf<'archive'> {
  let withheld: Attempt | null = null
  return {
    async 'archive:list'({ search = '', offset, limit }) {
      return accept(searchCases(await store.summaries(), search, offset, limit))
    },
    'archive:statistics': async () => accept(await store.statistics()),
    'archive:replay'(id) {
      const found = session.find(id)
      return found.ok ? accept(session.replaySheet(found.value)) : found
    },
    'archive:debrief': (id) => session.debrief(id),
    'archive:resume': (id) => withoutValue(session.resume(id)),
    'archive:retry': ({ attempt, turn }) => withoutValue(session.retry(attempt, turn)),
    'archive:export'(id) {
      const found = session.find(id)
      return found.ok ? desktop.saveAs(id, found.value.record) : found
    },
    async 'archive:import'(bytes) {
      const opened = bytes ? openSavedBytes(bytes) : await desktop.chooseCase()
      if (!opened.ok) return opened
      const saved = opened.value
      if (!saved || 'format' in saved) return accept(saved)
      withheld = store.wouldSpoilDaily(saved) ? saved : null
      return withheld ? SPOILS_DAILY : accept(session.receive(saved))
    },
    'archive:import-anyway': () => accept(withheld && session.receive(withheld)),
  }
}
