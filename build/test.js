import { build, installDependencies, npm, script } from './checkout.js'
import { runLanes } from './lanes.js'
import { tell } from './programs.js'
import { isSealedOff, onTestBed, prepareTestBed } from './test-bed.js'

// Matches follow a real clock, and wait much of the time. So they come first for the processor, and the rest fills the gaps.

/** @typedef {import('./lanes.js').Job} Job */

const NICENESS = { clocked: 0, unhurried: 3, checks: 19 }
const VITEST = ['node_modules/vitest/vitest.mjs', 'run', '--reporter=dot']
const PLAYWRIGHT = ['node_modules/@playwright/test/cli.js', 'test']

/** @param {string} name @returns {Job} */
const check = (name) => ({
  name,
  niceness: NICENESS.checks,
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
  const checked = runLanes([[check('lint'), check('typecheck')]])
  prepareTestBed()
  build()

  const parts = [
    [tests('matches in windows', NICENESS.clocked, [...PLAYWRIGHT, '--project=matches'])],
    [
      tests('cases in windows', NICENESS.unhurried, [...PLAYWRIGHT, '--project=cases']),
      tests('everything else', NICENESS.unhurried, [...VITEST, '--project=!sockets']),
    ],
    [tests('network and guests', NICENESS.clocked, [...VITEST, '--project=sockets'])],
  ]
  tell('Testing. Each part reports when it ends.')
  // Where they would share a display and a network, only one part uses them at a time.
  const lanes = isSealedOff() ? parts : [parts.flat()]
  const failed = (await Promise.all([checked, runLanes(lanes)])).flat()
  if (failed.length > 0) throw new Error(`These failed: ${failed.join('; ')}.`)
})
