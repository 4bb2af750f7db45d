import { spawnSync } from 'node:child_process'
import { existsSync, readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { dirname, join } from 'node:path'
import { ASSEMBLED_VERSION, assembledFolder, assembleRuntime, lacksForAssembly } from './assembled-runtime.js'
import { isRoot, tell } from './programs.js'

const DOWNLOAD_TIMEOUT_MS = 10 * 60_000

/** Chromium will not start as root with its sandbox on. Everyone else keeps it. */
export const sandboxSwitches = () => (isRoot() ? ['--no-sandbox'] : [])

/**
 * The path of an Electron to run: one that is already here, else the official download, else an assembled one.
 * @param {string} packageRoot
 */
export function findElectron(packageRoot) {
  const override = process.env.ELECTRON_OVERRIDE_DIST_PATH
  if (override) return join(override, 'electron')

  const electronPackage = dirname(
    createRequire(join(packageRoot, 'package.json')).resolve('electron/package.json'),
  )
  const assembled = join(assembledFolder(), 'electron')
  const present = officialElectron(electronPackage) ?? (existsSync(assembled) ? assembled : null)
  if (present) return present

  tell('Downloading Electron.')
  spawnSync(process.execPath, [join(electronPackage, 'install.js')], {
    stdio: 'ignore',
    timeout: DOWNLOAD_TIMEOUT_MS,
  })
  const downloaded = officialElectron(electronPackage)
  if (downloaded) return downloaded

  const lacking = lacksForAssembly()
  if (lacking.length > 0) {
    throw new Error(
      `Electron could not be downloaded, and assembling one from packages needs ${lacking.join(' and ')}.`,
    )
  }
  tell(
    `Electron could not be downloaded. Assembling Electron ${ASSEMBLED_VERSION} from conda-forge and Debian instead.`,
  )
  assembleRuntime()
  return assembled
}

/** @param {string} electronPackage */
function officialElectron(electronPackage) {
  const note = join(electronPackage, 'path.txt')
  const program = existsSync(note) && join(electronPackage, 'dist', readFileSync(note, 'utf8'))
  return program && existsSync(program) ? program : null
}
