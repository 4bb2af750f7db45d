import { version } from '../../package.json'
import type { MatchChecks } from '../backup/matches-part'
import { Feed } from '../base/feed'
import { accept } from '../base/result'
import type { MatchStatistics } from '../lan/records/summary'
import type { Settings } from '../settings'
import type { SOLO_INTENTS, SoloState } from '../solo-ipc'
import type { CaseSession } from '../solo/session/case-session'
import type { Handlers } from './answer'
import { archiveHandlers } from './archive-handlers'
import { backupHandlers } from './backup-handlers'
import { caseHandlers } from './case-handlers'
import type { Device } from './device'
import type { Page } from './page'
import type { StoredSettings } from './stored-settings'

interface Parts {
  page: Page
  device: Device
  settings: StoredSettings
  session: CaseSession
  matchStatistics(): MatchStatistics
  /** Only a desktop has the rules to check a backup's matches by. */
  matchChecks?: MatchChecks
  settingsChanged?(changes: Partial<Settings>): void
}

/** The solo game behind any page: the window's, in the main process, or a browser's, in a worker. */
export function soloHandlers({
  page,
  device,
  settings,
  session,
  matchStatistics,
  matchChecks,
  settingsChanged,
}: Parts) {
  const feed = new Feed(session.state(), (update) => page.push('case', update))
  session.onChange(() => feed.show(session.state()))

  const state = (opening: SoloState['opening']): SoloState => ({
    version,
    settings: settings.current,
    case: feed.snapshot,
    opening,
    notices: page.takeNotices(),
  })

  function change(changes: Partial<Settings>) {
    settings.change(changes)
    settingsChanged?.(changes)
  }
  const kept = { session, settings: { chosen: () => settings.chosen(), change }, matchChecks }
  const backups = backupHandlers(kept, device, () => settings.current)

  const handlers: Pick<Handlers, keyof typeof SOLO_INTENTS> = {
    'settings:change'(asked) {
      const changes: Partial<Settings> = Object.fromEntries(
        Object.entries(asked).filter(([, value]) => value !== undefined),
      )
      change(changes)
      return accept(settings.current)
    },
    'case:state': () => accept(feed.snapshot),
    ...caseHandlers(session),
    ...archiveHandlers(session, device, matchStatistics, backups),
    ...backups.handlers,
  }
  return { state, handlers }
}
