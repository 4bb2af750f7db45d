import { quittingQuestion } from '@shared/lan/session/match-leaving'
import { app, clipboard, type BrowserWindow } from 'electron'
import { join } from 'node:path'
import { GuestHosting } from '../guests/guest-hosting'
import type { Desktop } from '../handlers/desktop'
import { createHandlers } from '../handlers/handlers'
import { Page } from '../handlers/page'
import { Presence } from '../handlers/presence'
import { namesColdCase, requestFrom } from '../solo/launch-request'
import { storedSession } from '../solo/stored-session'
import { workerJobs } from '../solo/worker-jobs'
import { DataFolder } from '../storage/data-folder'
import { SettingsFile } from '../storage/settings-file'
import { exitWith, orWrongCall } from '../terminal/wrong-call'
import { bigScreenOpener } from './big-screen'
import { WindowBridge } from './bridge'
import { chooseCase, chooseCave, chooseWrittenCase, saveAs } from './file-dialogs'
import { readLaunch } from './launch'
import { installMenu } from './menu'
import { followPower } from './power'
import { prepareSession, servePage } from './session'
import { askBeforeClosing, closeMainWindow, openWindow } from './window'

const desktopOf = (window: BrowserWindow, hosting: GuestHosting): Desktop => ({
  copy: (text) => clipboard.writeText(text),
  quit: () => void setImmediate(() => app.quit()),
  openBigScreen: bigScreenOpener(window, hosting),
  chooseCave: () => chooseCave(window),
  chooseCase: () => chooseCase(window),
  chooseWrittenCase: () => chooseWrittenCase(window),
  saveAs: (name, record) => saveAs(window, name, record),
})

async function main() {
  const launch = readLaunch()
  const bridge = new WindowBridge()
  const page = new Page((push, value) => bridge.push(push, value))
  prepareSession()
  installMenu((command) => page.push('menu', command), closeMainWindow)
  // The page takes longest to come up, so it is started first, and the rest is made ready while it loads.
  const [request] = await Promise.all([
    requestFrom(launch.codeWords, launch.solo).then(orWrongCall),
    app.whenReady(),
  ])
  servePage()
  const folder = new DataFolder(launch.dataDir, (trouble) => page.notify(trouble))
  const window = openWindow(folder)

  const settings = new SettingsFile(folder)
  const { session, store } = storedSession(folder, { jobs: workerJobs(), spareJobs: workerJobs() })
  const presence = new Presence({ launch, settings, session, store, folder, page })
  const hosting = new GuestHosting(presence.lan, {
    pageFolder: join(__dirname, '..', 'guest'),
    interface: launch.lan.network.interface,
    port: launch.httpPort,
    offline: launch.offline,
  })
  followPower(presence.lan, hosting)
  askBeforeClosing(window, () => {
    const guests = hosting.status?.guests.filter(({ connected }) => connected) ?? []
    const question = quittingQuestion(presence.lan.state().view, guests.length)
    if (question) page.push('closing', question)
    return question !== null
  })
  const desktop = desktopOf(window, hosting)
  const handlers = createHandlers({
    page,
    desktop,
    settings,
    session,
    store,
    presence,
    hosting,
    named: request !== null,
  })
  const opened = request ? session.start(request).then(orWrongCall) : session.resumeLast()
  // A cold case may take seconds to deal, so the page is let in at once to show that it is working.
  bridge.serve(window, handlers, request && namesColdCase(request) ? Promise.resolve() : opened)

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
}

app.on('window-all-closed', () => app.quit())
for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => app.quit())
main().catch((error: Error) => exitWith(error.message, 1))
