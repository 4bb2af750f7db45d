import { spawnSync } from 'node:child_process'
import { existsSync, readFileSync } from 'node:fs'
import { isOnPath, isRoot, run, succeeds, tell } from './programs.js'

/** What Electron links against, and a font for a machine that has none. */
export const ELECTRON_LIBRARIES = ['libgtk-3-0', 'libnss3', 'libasound2', 'libgbm1', 'fonts-dejavu-core']

export const isDebian = () => existsSync('/etc/debian_version')

/** For the tests in browsers. Ubuntu has Chromium and Firefox only as snaps. */
export const browserPackages = () => [
  ...(/^ID=debian$/m.test(readFileSync('/etc/os-release', 'utf8'))
    ? ['chromium-headless-shell', 'firefox-esr']
    : []),
  'webkit2gtk-driver',
]

/** Ubuntu 24.04 and Debian 13 renamed some libraries, and there apt refuses an old name that two packages answer to. @param {string} name */
const nameHere = (name) =>
  name.startsWith('lib') && succeeds('apt-cache', ['show', `${name}t64`]) ? `${name}t64` : name

/** Installs those of `wanted` that are missing. Without root or sudo, it names them instead. @param {string[]} wanted */
export function installPackages(wanted) {
  const format = '${db:Status-Status} ${Package} ${Provides}\n'
  const installed = spawnSync('dpkg-query', ['-W', '-f', format], { encoding: 'utf8', maxBuffer: 2 ** 26 })
    .stdout.split('\n')
    .flatMap((line) => (line.startsWith('installed ') ? line.split(/[ ,]+/) : []))
  const missing = wanted.filter((name) => !installed.includes(name))
  if (missing.length === 0) return
  const canAsk = process.stdin.isTTY && isOnPath('sudo')
  if (!isRoot() && !canAsk)
    throw new Error(
      `Some system packages are missing. As root, run: apt-get install ${missing.map(nameHere).join(' ')}`,
    )

  tell(`Installing ${missing.join(', ')}.`)
  aptGet('update')
  aptGet('install', '--no-install-recommends', ...missing.map(nameHere))
}

/** @param {string[]} args */
export function aptGet(...args) {
  const command = ['DEBIAN_FRONTEND=noninteractive', 'apt-get', '-yqq', ...args]
  if (isRoot()) run('env', command)
  else run('sudo', ['env', ...command])
}
