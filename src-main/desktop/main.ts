import { INTENTS } from '@shared/ipc'
import { quittingQuestion } from '@shared/lan/session/match-leaving'
import { app, clipboard, type BrowserWindow } from 'electron'
import { join } from 'node:path'
import { GuestHosting } from '../guests/guest-hosting'
import { answer } from '@shared/handlers/answer'
import type { Desktop } from '../handlers/desktop'
import { createHandlers } from '../handlers/handlers'
import type { Page } from '@shared/handlers/page'
import { Presence } from '../handlers/presence'
import { isSlowToDeal, requestFrom } from '../solo/launch-request'
import { storedSession } from '../solo/stored-session'
import { workerJobs } from '../solo/worker-jobs'
import type { DataFolder } from '../storage/data-folder'
import { SettingsFile } from '../storage/settings-file'
import { orWrongCall } from '../print/wrong-call'
import { bigScreenOpener } from './big-screen'
import type { Answering } from './bridge'
import { chooseFile, saveAs } from './file-dialogs'
import type { Launch } from './launch'
import { installMenu } from './menu'
import { followPower } from './power'
import { askBeforeClosing, closeMainWindow } from './window'

const desktopOf = (window: BrowserWindow, hosting: GuestHosting): Desktop => ({
  copy: (text) => clipboard.writeText(text),
  quit: () => void setImmediate(() => app.quit()),
  openBigScreen: bigScreenOpener(window, hosting),
  chooseFile: (wanted) => chooseFile(window, wanted),
  saveAs: (name, record) => saveAs(window, name, record),
})

interface Opened {
  launch: Launch
  window: BrowserWindow
  page: Page
  folder: DataFolder
}

/** Puts the game behind a window that is already loading its page. It resolves once the page may be answered. */
export async function runGame({ launch, window, page, folder }: Opened): Promise<Answering> {
  installMenu((command) => page.push('menu', command), closeMainWindow)
  const request = orWrongCall(await requestFrom(launch.codeWords, launch.solo))
  const settings = new SettingsFile(folder)
  const session = storedSession(folder, { jobs: workerJobs(), spareJobs: workerJobs() })
  const presence = new Presence({ launch, settings, session, folder, page })
  const hosting = new GuestHosting(presence.lan, {
    pageFolder: join(__dirname, '..', 'web'),
    interface: launch.lan.network.interface,
    port: launch.httpPort,
    offline: launch.offline,
  })
  followPower(presence.lan, hosting)
  // Not every desktop tells the page.
  window.on('minimize', () => void session.command({ do: 'minimise', paused: true }))
  window.on('restore', () => void session.command({ do: 'minimise', paused: false }))
  window.on('focus', () => void session.command({ do: 'minimise', paused: false }))
  askBeforeClosing(window, () => {
    const guests = hosting.status?.guests.filter(({ connected }) => connected) ?? []
    const question = quittingQuestion(presence.match.refresh(), guests.length)
    if (question) page.push('closing', question)
    return question !== null
  })
  const desktop = desktopOf(window, hosting)
  const handlers = createHandlers({
    page,
    desktop,
    settings,
    session,
    folder,
    presence,
    hosting,
    named: request !== null,
  })
  const opened = request ? session.start(request).then(orWrongCall) : session.resumeLast()

  function shutDown() {
    session.close()
    void Promise.all([hosting.command({ do: 'stop' }), presence.lan.close()]).finally(() => app.exit())
  }
  app.once('will-quit', (event) => {
    event.preventDefault()
    shutDown()
  })
  // Windows shuts down with no will-quit, and waits for nothing. The save and the first goodbye need no waiting.
  window.on('session-end', shutDown)

  // A case may take seconds to deal, so the page is let in at once to show that it is working.
  if (!(request && isSlowToDeal(request))) await opened
  return (intent, payload) => answer(INTENTS, handlers, intent, payload)
}
