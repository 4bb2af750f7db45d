import { accept, DONE, type Result } from '@shared/base/result'
import { MATCH_KINDS } from '@shared/games'
import type { Hosting } from '@shared/guests/status'
import type { Handlers } from '@shared/handlers/answer'
import type { Page } from '@shared/handlers/page'
import { soloHandlers } from '@shared/handlers/solo-handlers'
import type { AppState } from '@shared/ipc'
import { matchStatisticsOf } from '@shared/lan/records/summary'
import type { GivenFile } from '@shared/solo-ipc'
import type { CaseSession } from '@shared/solo/session/case-session'
import type { DataFolder } from '../storage/data-folder'
import { matchChecksOf } from '../storage/match-checks'
import { loggedMatches } from '../storage/match-log'
import { openBytes } from '../storage/player-files'
import type { SettingsFile } from '../storage/settings-file'
import type { Desktop, WantedFile } from './desktop'
import { matchFeed } from './match-feed'
import type { Presence } from './presence'
import { replayHandlers } from './replay-handlers'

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
  const solo = soloHandlers({
    page,
    device: desktop,
    settings,
    session,
    matchStatistics: () => matchStatisticsOf(loggedMatches(folder), MATCH_KINDS),
    matchChecks: matchChecksOf(folder),
    settingsChanged: (changes) => presence.follow(changes),
  })
  const match = matchFeed(presence.match, (update) => page.push('lan', update))
  hosting.on('change', (status) => page.push('guests', status))
  let loadedBefore = false

  function opening(): AppState['opening'] {
    const reloaded = loadedBefore
    loadedBefore = true
    if (lan.state().view.match) return 'match'
    return named || (reloaded && session.inHand) ? 'case' : 'title'
  }

  async function withChosenFile<T>(
    wanted: WantedFile,
    open: (file: GivenFile) => Result<T> | Promise<Result<T>>,
  ): Promise<Result<T | null>> {
    const path = await desktop.chooseFile(wanted)
    if (!path) return DONE
    const file = await openBytes(path)
    return file.ok ? open(file.value) : file
  }
  const { 'file:open': openFile, 'cave:open': openCave, 'backup:restore': restore } = solo.handlers

  return {
    ...solo.handlers,
    'file:open': (given) => (given ? openFile(given) : withChosenFile('any', openFile)),
    'cave:open': (given) => (given ? openCave(given) : withChosenFile('cave', openCave)),
    'backup:restore': (given) => (given ? restore(given) : withChosenFile('backup', restore)),

    'app:state': () => accept({ ...solo.state(opening()), lan: match.snapshot(), guests: hosting.status }),
    async 'app:copy'(text) {
      await desktop.copy(text)
      return DONE
    },
    'app:quit'() {
      desktop.quit()
      return DONE
    },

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
