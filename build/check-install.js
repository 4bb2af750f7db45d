import { mkdtempSync, readdirSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { npm, ROOT, script } from './checkout.js'
import { aptGet, isDebian } from './debian.js'
import { isRoot, run, succeeds } from './programs.js'
import { prepareTestBed, runOnTestBed } from './test-bed.js'

/** @param {string} folder @param {string} suffix */
const fileIn = (folder, suffix) =>
  join(folder, readdirSync(folder).find((name) => name.endsWith(suffix)) ?? suffix)

const debIsInstalled = () => succeeds('dpkg', ['--verify', 'wumpus-noir'])

// Installs the game in each of its four ways, and then plays each as a player would.
await script(() => {
  if (!isDebian() || !isRoot())
    throw new Error('This check installs the .deb, so it needs Debian or Ubuntu, and root.')
  if (debIsInstalled())
    throw new Error('This check would remove the wumpus-noir package that is installed here.')
  run(...npm('run', 'package'), { cwd: ROOT })
  prepareTestBed()

  const installs = mkdtempSync(join(tmpdir(), 'wumpus-noir-installs-'))
  try {
    run(...npm('pack', '--loglevel=error', '--pack-destination', installs), { cwd: ROOT })
    const sources = { tarball: fileIn(installs, '.tgz'), git: `git+${pathToFileURL(ROOT)}` }
    for (const [name, source] of Object.entries(sources)) {
      const flags = ['--global', '--install-links', '--loglevel=error', '--prefix', join(installs, name)]
      run(...npm('install', ...flags, source), { cwd: installs })
    }
    aptGet('install', fileIn(join(ROOT, 'dist'), '.deb'))
    process.env.NPM_INSTALLS = installs
    runOnTestBed(...npm('exec', '--', 'playwright', 'test', '--config', 'tests/install'))
  } finally {
    if (debIsInstalled()) aptGet('purge', 'wumpus-noir')
    rmSync(installs, { recursive: true, force: true })
  }
})
