import { build, installDependencies, npm, script } from './checkout.js'
import { runInTurn } from './lanes.js'
import { tell } from './programs.js'
import { isSealedOff, onTestBed, prepareTestBed } from './test-bed.js'

// A window that waits for the processor goes on polling and drawing, and may miss a match's clock.
// So whatever has no clock to keep gets no more than the windows leave.

/** @typedef {import('./lanes.js').Job} Job */

const NICENESS = { clocked: 0, unhurried: 3, filler: 19 }
const VITEST = ['node_modules/vitest/vitest.mjs', 'run', '--reporter=dot']
const PLAYWRIGHT = ['node_modules/@playwright/test/cli.js', 'test']

/** @param {string} name @returns {Job} */
const check = (name) => ({
  name,
  niceness: NICENESS.filler,
  prepare() {
    const [program, args] = npm('run', '--silent', name)
    // Parsers make much that dies young, and it costs less to collect it seldom.
    return { program, args, env: { ...process.env, NODE_OPTIONS: '--max-semi-space-size=64' } }
  },
})

/** @param {string} name @param {number} niceness @param {string[]} args @returns {Job} */
const tests = (name, niceness, args) => ({ name, niceness, prepare: () => onTestBed(process.execPath, args) })

await script(async () => {
  installDependencies()
  // The checks need only the npm packages, so they run while the rest is fetched and built.
  const checked = runInTurn(check('lint'), check('typecheck'))
  prepareTestBed()
  build()

  const matches = tests('matches in windows', NICENESS.clocked, [...PLAYWRIGHT, '--project=matches'])
  const cases = tests('cases in windows', NICENESS.unhurried, [...PLAYWRIGHT, '--project=cases'])
  const sockets = tests('network and guests', NICENESS.clocked, [...VITEST, '--project=sockets'])
  const command = tests('the command and its files', NICENESS.unhurried, [...VITEST, '--project=processes'])
  const pure = tests('rules and simulations', NICENESS.filler, [
    ...VITEST,
    '--project=shared',
    '--project=apart',
  ])
  function sideBySide() {
    const windows = [runInTurn(matches), runInTurn(cases)]
    return [...windows, runInTurn(sockets), Promise.race(windows).then(() => runInTurn(command))]
  }

  tell('Testing. Each part reports when it ends.')
  // Where they would share a display and a network, only one part uses them at a time.
  const lanes = isSealedOff() ? sideBySide() : [runInTurn(matches, cases, sockets, command)]
  const failed = (await Promise.all([checked, checked.then(() => runInTurn(pure)), ...lanes])).flat()
  if (failed.length > 0) throw new Error(`These failed: ${failed.join('; ')}.`)
})
