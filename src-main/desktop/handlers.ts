import type { AppState } from '@shared/ipc'
import { accept, DONE, type Result } from '@shared/result'
import type { Settings } from '@shared/settings'
import { app, clipboard, type BrowserWindow } from 'electron'
import { version } from '../../package.json'
import type { Desk } from '../solo/desk'
import { openCaseText } from '../storage/player-files'
import type { SettingsFile } from '../storage/settings-file'
import type { Handlers, PageBridge } from './bridge'
import { chooseCase, chooseCave, saveCaseAs } from './file-dialogs'
import type { Presence } from './presence'

interface Parts {
  window: BrowserWindow
  bridge: PageBridge
  settings: SettingsFile
  desk: Desk
  presence: Presence
  /** Whether the command line named a case. */
  named: boolean
}

export function createHandlers({ window, bridge, settings, desk, presence, named }: Parts): Handlers {
  const { lan } = presence
  let loadedBefore = false

  function opening(): AppState['opening'] {
    const reloaded = loadedBefore
    loadedBefore = true
    if (lan.state().view.match) return 'match'
    return desk.inHand && (named || reloaded) ? 'case' : 'title'
  }

  const sheetAfter = (result: Result<unknown>) => (result.ok ? accept(desk.sheet()!) : result)

  /** Advice makes a case assisted, which its own reply does not show. */
  function advice<T>(ask: () => Promise<T>): Promise<T> {
    const wasAssisted = desk.inHand?.assisted
    const answer = ask()
    if (desk.inHand?.assisted !== wasAssisted) bridge.push('sheet', desk.sheet()!)
    return answer
  }

  return {
    'app:state': () =>
      accept({
        version,
        settings: settings.current,
        sheet: desk.sheet(),
        lan: lan.state(),
        opening: opening(),
        notices: bridge.takeNotices(),
      }),
    'app:copy'(text) {
      clipboard.writeText(text)
      return DONE
    },
    'app:quit'() {
      setImmediate(() => app.quit())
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

    'case:new': async (request) => sheetAfter(await desk.start(request)),
    'case:teach': async () => sheetAfter(await desk.teach()),
    'case:act': (action) => sheetAfter(desk.act(action)),
    'case:peek': () => sheetAfter(desk.takeHelp('peek')),
    'case:mark': ({ room, hazard }) => sheetAfter(desk.mark(room, hazard)),
    'case:notebook': () => advice(() => desk.notebook()),
    'case:shot-chances': (path) => advice(() => desk.shotChances(path)),
    'case:hint': () => advice(() => desk.hint()),
    'cave:open': () => chooseCave(window),

    async 'archive:list'({ offset, limit }) {
      const cases = await desk.archive.summaries()
      return accept({ total: cases.length, cases: cases.slice(offset, offset + limit) })
    },
    'archive:statistics': async () => accept(await desk.statistics()),
    'archive:replay'(id) {
      const found = desk.find(id)
      return found.ok ? accept(desk.replaySheet(found.value)) : found
    },
    'archive:debrief': (id) => desk.debrief(id),
    'archive:resume': (id) => sheetAfter(desk.resume(id)),
    'archive:retry': ({ attempt, turn }) => sheetAfter(desk.retry(attempt, turn)),
    'archive:export'(id) {
      const found = desk.find(id)
      return found.ok ? saveCaseAs(window, found.value) : found
    },
    async 'archive:import'(text) {
      const opened = text === undefined ? await chooseCase(window) : openCaseText(text)
      return opened.ok ? accept(opened.value && desk.receive(opened.value)) : opened
    },

    'lan:request': (request) => lan.request(request),
    'lan:connect': (address) => lan.connect(address),
    'lan:passphrase': (passphrase) => lan.setPassphrase(passphrase).then(() => DONE),
    'lan:diagnostics': () => accept(lan.diagnostics()),
  }
}
