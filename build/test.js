import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { build, installDependencies, npm, ROOT, script } from './checkout.js'
import { tell } from './programs.js'
import { isSealedOff, prepareTestBed, runOnTestBed } from './test-bed.js'

/** These spend most of their time waiting for a match's clock. */
const SLOW_SPECS = '(guests|turf-war)\\.spec'

/** Starts one of the package's scripts, and gives its name if it fails. @param {string} name @param {string[]} args */
async function start(name, ...args) {
  tell(`Running ${name}.`)
  const child = spawn(...npm('run', '--silent', name, '--', ...args), { cwd: ROOT, stdio: ['ignore', 1, 2] })
  return (await once(child, 'exit'))[0] === 0 ? [] : [name]
}

/** @param {Promise<string[]>[]} started */
async function finish(started) {
  const failed = new Set((await Promise.all(started)).flat())
  if (failed.size > 0) throw new Error(`${[...failed].join(' and ')} failed.`)
}

await script(async () => {
  installDependencies()
  // The checks need only the npm packages, so they run while the rest is fetched.
  const checks = [start('lint'), start('typecheck')]
  prepareTestBed()
  await finish(checks)
  build()
  runOnTestBed(...npm('exec', '--', 'vitest', 'run'))
  await finish(
    isSealedOff()
      ? [
          start('test:window', SLOW_SPECS, '--output', 'test-results/slow'),
          start('test:window', '--grep-invert', SLOW_SPECS, '--output', 'test-results/others'),
        ]
      : [start('test:window')],
  )
})
