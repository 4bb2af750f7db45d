import { mkdtempSync, rmSync, chmodSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { ASSEMBLED_LIBRARIES, assembledFolder } from './assembled-runtime.js'
import { npm, ROOT } from './checkout.js'
import { browserPackages, ELECTRON_LIBRARIES, installPackages, isDebian } from './debian.js'
import { findElectron } from './electron-runtime.js'
import { isOnPath, isRoot, run, succeeds } from './programs.js'

// Where tests, benchmarks and screenshots run: with Electron, on a display of their own and, for root, cut off from the network.

let display = 99
/** Two that start together would find the same display free, so each looks from a number of its own. */
const xvfb = () => [
  'xvfb-run',
  `--server-num=${(display += 10)}`,
  '--auto-servernum',
  '--server-args=-screen 0 1920x1200x24',
]
const LOOPBACK_ONLY = ['unshare', '--net', 'sh', '-c', 'ip link set lo up multicast on && exec "$@"', 'sh']

export function prepareTestBed() {
  const assembled = findElectron(ROOT).startsWith(assembledFolder())
  if (!isDebian()) return
  const forNamespaces = isRoot() ? ['iproute2', 'nftables', ...browserPackages()] : []
  installPackages([
    ...(assembled ? ASSEMBLED_LIBRARIES : ELECTRON_LIBRARIES),
    'xvfb',
    'xauth',
    'xdotool',
    'python3',
    ...forNamespaces,
  ])
}

const hasOwnNetwork = () => process.platform === 'linux' && isRoot() && succeeds('unshare', ['--net', 'true'])
const hasOwnDisplay = () => process.platform === 'linux' && isOnPath('xvfb-run')

/** Whether two runs at once would stay out of each other's way. */
export const isSealedOff = () => hasOwnNetwork() && hasOwnDisplay()

/** How to run a program there, and to clear up after it. @param {string} program @param {string[]} args */
export function onTestBed(program, args) {
  const [first = program, ...rest] = [
    ...(hasOwnNetwork() ? LOOPBACK_ONLY : []),
    ...(hasOwnDisplay() ? xvfb() : []),
    program,
    ...args,
  ]
  const scratch = mkdtempSync(join(tmpdir(), 'wn-'))
  // Some tests run the game as an ordinary user.
  chmodSync(scratch, 0o1777)
  return {
    program: first,
    args: rest,
    env: {
      ...process.env,
      TMPDIR: scratch,
      TEMP: scratch,
      WAYLAND_DISPLAY: undefined,
      // Node would parse them at each of the tests' hundreds of launches, and none speaks TLS.
      NODE_EXTRA_CA_CERTS: undefined,
      // Playwright would keep what it has compiled in the scratch folder.
      PWTEST_CACHE_DIR: join(ROOT, 'node_modules', '.cache', 'playwright'),
    },
    clearUp: () => rmSync(scratch, { recursive: true, force: true, maxRetries: 3 }),
  }
}

/** @param {string} program @param {string[]} args */
export function runOnTestBed(program, args) {
  const bed = onTestBed(program, args)
  try {
    run(bed.program, bed.args, { cwd: ROOT, stdio: 'inherit', env: bed.env })
  } catch (cause) {
    throw new Error(`"${args.slice(args.indexOf('--') + 1).join(' ')}" failed.`, { cause })
  } finally {
    bed.clearUp()
  }
}

/** Runs the `*.check.ts` files of one folder of tests, which `npm test` leaves out. @param {string} folder */
export function runChecks(folder) {
  const options = ['--config', 'tests/checks.config.ts', '--dir', `tests/${folder}`, ...process.argv.slice(2)]
  runOnTestBed(...npm('exec', '--', 'vitest', 'run', ...options))
}
