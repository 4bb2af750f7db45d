import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { build, installDependencies, npm, ROOT, script } from './checkout.js'
import { tell } from './programs.js'
import { prepareTestBed, runOnTestBed } from './test-bed.js'

const CHECKS = ['lint', 'typecheck']

/** Gives its exit status. @param {string} check */
async function start(check) {
  tell(`Running ${check}.`)
  const [status] = await once(
    spawn(...npm('run', '--silent', check), { cwd: ROOT, stdio: ['ignore', 2, 2] }),
    'exit',
  )
  return status
}

await script(async () => {
  installDependencies()
  // The checks need only the npm packages, so they run while the rest is fetched.
  const checking = Promise.all(CHECKS.map(start))
  prepareTestBed()
  const statuses = await checking
  const failed = CHECKS.filter((_, at) => statuses[at] !== 0)
  if (failed.length > 0) throw new Error(`${failed.join(' and ')} failed.`)
  build()
  runOnTestBed(...npm('exec', '--', 'vitest', 'run'))
  runOnTestBed(...npm('exec', '--', 'playwright', 'test'))
})
