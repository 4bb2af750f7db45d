import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { join } from 'node:path'
import { findElectron, sandboxSwitches } from '../../build/electron-runtime.js'
import { exitWith } from '../print/wrong-call'

const PARTING_MS = 1500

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
  const window = spawn(electron, [...sandboxSwitches(), ...app, ...args], { stdio: 'inherit', env })
  // Ctrl-C reaches the window too, and a second signal would kill it before its goodbye. So it gets time to end first.
  for (const signal of ['SIGINT', 'SIGTERM'] as const) {
    process.on(signal, () => setTimeout(() => window.kill(signal), PARTING_MS).unref())
  }
  const [status] = (await once(window, 'exit')) as [number | null]
  process.exitCode = status ?? 1
}
