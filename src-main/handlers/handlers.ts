import type { Hosting } from '@shared/guests/status'
import type { AppState } from '@shared/ipc'
import { Feed } from '@shared/base/feed'
import { accept, DONE } from '@shared/base/result'
import type { CaseSession } from '@shared/solo/session/case-session'
import type { Settings } from '@shared/settings'
import { version } from '../../package.json'
import type { SettingsFile } from '../storage/settings-file'
import type { Handlers } from './answer'
import { archiveHandlers } from './archive-handlers'
import { caseHandlers } from './case-handlers'
import type { Desktop } from './desktop'
import { matchFeed } from './match-feed'
import type { Page } from './page'
import type { Presence } from './presence'
import { replayHandlers } from './replay-handlers'
import type { DataFolder } from '../storage/data-folder'

interface Parts {
  page: Page
  desktop: Desktop
  settings: SettingsFile
  session: CaseSession
  folder: DataFolder
  presence: Presence
  hosting: Hosting
  /** Whether the command line named a case. */
  named: boolean
}

/** Answers every intent. None of this needs Electron, so a test can put the page's stores straight on top. */
export function createHandlers({
  page,
  desktop,
  settings,
  session,
  folder,
  presence,
  hosting,
  named,
}: Parts): Handlers {
  const { lan } = presence
  const feed = new Feed(session.state(), (update) => page.push('case', update))
  session.onChange(() => feed.show(session.state()))
  const match = matchFeed(presence.match, (update) => page.push('lan', update))
  hosting.on('change', (status) => page.push('guests', status))
  let loadedBefore = false

  function opening(): AppState['opening'] {
    const reloaded = loadedBefore
    loadedBefore = true
    if (lan.state().view.match) return 'match'
    return named || (reloaded && session.inHand) ? 'case' : 'title'
  }

  return {
    'app:state': () =>
      accept({
        version,
        settings: settings.current,
        case: feed.snapshot,
        lan: match.snapshot(),
        guests: hosting.status,
        opening: opening(),
        notices: page.takeNotices(),
      }),
    async 'app:copy'(text) {
      await desktop.copy(text)
      return DONE
    },
    'app:quit'() {
      desktop.quit()
      return DONE
    },
    'settings:change'(asked) {
      const changes: Partial<Settings> = Object.fromEntries(
        Object.entries(asked).filter(([, value]) => value !== undefined),
      )
      settings.change(changes)
      presence.follow(changes)
      return accept(settings.current)
    },

    'case:state': () => accept(feed.snapshot),
    ...caseHandlers(session),
    ...archiveHandlers(session, folder, desktop),
    ...replayHandlers(presence.records, desktop),

    ...match.handlers,
    'lan:connect': (address) => lan.connect(address),
    'lan:passphrase': (passphrase) => lan.setPassphrase(passphrase).then(() => DONE),
    'lan:diagnostics': () => accept(lan.diagnostics()),

    'guests:do': (command) => hosting.command(command),
    'guests:big-screen'() {
      desktop.openBigScreen()
      return DONE
    },
  }
}
