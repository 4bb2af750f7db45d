import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { join } from 'node:path'
import { findElectron, sandboxSwitches } from '../../build/electron-runtime.js'
import { exitWith } from '../print/wrong-call'

/** One Ctrl-C may arrive several times: from the terminal, and from each program that passes it on. */
const SAME_SIGNAL_MS = 1500
const PARTING_MS = 5000

export const hasDisplay = (): boolean =>
  ['win32', 'darwin'].includes(process.platform) ||
  Boolean(process.env.DISPLAY || process.env.WAYLAND_DISPLAY)

function electronCommand(): [string, ...string[]] {
  // Installed, this command runs on the app's own Electron; or on Windows, on a Node that is told where that is.
  if (process.env.WUMPUS_NOIR_APP) return [process.env.WUMPUS_NOIR_APP]
  if (process.versions.electron) return [process.execPath]
  const packageRoot = join(__dirname, '..', '..')
  try {
    return [findElectron(packageRoot), packageRoot]
  } catch (error) {
    return exitWith(`${(error as Error).message} The terminal game needs no Electron: wumpus-noir play`, 1)
  }
}

export async function launchWindow(args: string[]): Promise<void> {
  const [electron, ...app] = electronCommand()
  const env = { ...process.env, ELECTRON_RUN_AS_NODE: undefined }
  // A second signal kills the window before its goodbye, so it stands apart from the terminal and hears only from here.
  // On Windows it must share the console, and `kill` ends it outright, so it gets time to end first.
  const detached = process.platform !== 'win32'
  const window = spawn(electron, [...sandboxSwitches(), ...app, ...args], { stdio: 'inherit', env, detached })
  let heardAt = -Infinity
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'] as const)
    process.on(signal, () => {
      if (performance.now() - heardAt < SAME_SIGNAL_MS) return
      heardAt = performance.now()
      if (detached) window.kill(signal)
      else setTimeout(() => window.kill(), PARTING_MS).unref()
    })
  const [status] = (await once(window, 'exit')) as [number | null]
  process.exitCode = status ?? 1
}
