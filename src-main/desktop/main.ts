import { app } from 'electron'
import { join } from 'node:path'
import { Desk } from '../solo/desk'
import { requestFrom } from '../solo/launch-request'
import { consultWorker } from '../solo/worker-consultant'
import { DataFolder } from '../storage/data-folder'
import { SettingsFile } from '../storage/settings-file'
import { exitWith, orWrongCall } from '../terminal/wrong-call'
import { PageBridge } from './bridge'
import { createHandlers } from './handlers'
import { readLaunch } from './launch'
import { installMenu } from './menu'
import { Presence } from './presence'
import { prepareSession, servePage } from './session'
import { openWindow } from './window'

async function main() {
  const launch = readLaunch()
  const bridge = new PageBridge()
  prepareSession()
  installMenu((command) => bridge.push('menu', command))
  // The page takes longest to come up, so it is started first, and the rest is made ready while it loads.
  const [request] = await Promise.all([
    requestFrom(launch.codeWords, launch.solo).then(orWrongCall),
    app.whenReady(),
  ])
  servePage()
  const folder = new DataFolder(launch.dataDir, (trouble) => bridge.notify(trouble))
  const window = openWindow(folder)

  const settings = new SettingsFile(folder)
  const desk = new Desk(folder, consultWorker(join(__dirname, 'detective-worker.cjs')))
  const presence = new Presence({ launch, settings, desk, folder, bridge })
  const opened = request ? desk.start(request).then(orWrongCall) : Promise.resolve(desk.resumeLast())
  bridge.serve(
    window,
    createHandlers({ window, bridge, settings, desk, presence, named: request !== null }),
    opened,
  )

  app.once('will-quit', (event) => {
    event.preventDefault()
    desk.close()
    void presence.lan.close().finally(() => app.exit())
  })
}

app.on('window-all-closed', () => app.quit())
for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => app.quit())
main().catch((error: Error) => exitWith(error.message, 1))
