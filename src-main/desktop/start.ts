import { app, Menu } from 'electron'
import { Page } from '@shared/handlers/page'
import { DataFolder } from '../storage/data-folder'
import { exitWith } from '../print/wrong-call'
import { WindowBridge } from './bridge'
import { keepCompiledCode } from './compiled-code'
import { readLaunch } from './launch'
import { prepareSession, servePage } from './session'
import { openWindow } from './window'

/** The page takes longest to come up, so its window is opened first, and the game is loaded meanwhile. */
async function start() {
  const launch = readLaunch()
  const bridge = new WindowBridge()
  const page = new Page((push, value) => bridge.push(push, value))
  prepareSession()
  // Otherwise Electron builds a menu of its own, only for the game's to replace it.
  Menu.setApplicationMenu(null)
  await app.whenReady()
  servePage()
  const folder = new DataFolder(launch.dataDir, (text, settles) => page.notify(text, settles))
  const window = openWindow(folder)
  keepCompiledCode()
  const answering = import('./main').then(({ runGame }) => runGame({ launch, window, page, folder }))
  bridge.serve(window, answering)
  await answering
}

app.on('window-all-closed', () => app.quit())
for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => app.quit())
start().catch((error: Error) => exitWith(error.message, 1))
