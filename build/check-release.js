import { existsSync, mkdirSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { buildIfStale, installDependencies, npm, ROOT, script } from './checkout.js'
import { cacheFolder, fillOnce } from './cache.js'
import { run, tell } from './programs.js'
import { prepareTestBed, runChecks } from './test-bed.js'

const RELEASES = ['3146746', 'e34f35c']

/** Builds it with the packages of its own day. @param {string} commit @param {string} folder */
function buildRelease(commit, folder) {
  tell(`Building the release ${commit}.`)
  mkdirSync(folder)
  run('git', ['archive', '--output', join(folder, 'source.tar'), commit], { cwd: ROOT })
  run('tar', ['-xf', 'source.tar'], { cwd: folder })
  run(...npm('ci', '--ignore-scripts', '--loglevel=error', '--prefix', '.'), { cwd: folder })
  run(...npm('run', '--silent', '--prefix', '.', 'build'), { cwd: folder })
  for (const spent of ['source.tar', 'node_modules']) rmSync(join(folder, spent), { recursive: true })
}

// Runs each release beside today's build. Arguments choose among the files in tests/release.
await script(() => {
  installDependencies()
  prepareTestBed()
  const folderOf = (/** @type {string} */ commit) => cacheFolder(`release-${commit}`)
  for (const commit of RELEASES)
    if (!existsSync(folderOf(commit))) fillOnce(folderOf(commit), (folder) => buildRelease(commit, folder))
  buildIfStale()
  const broken = RELEASES.filter((commit) => {
    tell(`Checking against ${commit}.`)
    Object.assign(process.env, { RELEASE: commit, RELEASE_FOLDER: folderOf(commit) })
    try {
      runChecks('release')
      return false
    } catch {
      return true
    }
  })
  if (broken.length > 0) throw new Error(`The checks against ${broken.join(' and ')} failed.`)
})
