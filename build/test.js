import { build, installDependencies, npm, script } from './checkout.js'
import { runLanes } from './lanes.js'
import { tell } from './programs.js'
import { isSealedOff, onTestBed, prepareTestBed } from './test-bed.js'

// One window is open at a time: it draws for as long as it is open, so two that slow each other cost more than both apart.
// Tests that follow a real clock come first for the processor, and pure work fills the gaps.

/** @typedef {import('./lanes.js').Job} Job */

const NICENESS = { clocked: 0, unhurried: 3, pure: 12 }
const VITEST = ['node_modules/vitest/vitest.mjs', 'run', '--reporter=dot']
const PLAYWRIGHT = ['node_modules/@playwright/test/cli.js', 'test']

/** @param {string} name @returns {Job} */
const check = (name) => ({
  name,
  niceness: NICENESS.pure,
  prepare() {
    const [program, args] = npm('run', '--silent', name)
    return { program, args }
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

  const windows = tests('windows', NICENESS.clocked, PLAYWRIGHT)
  const others = [
    tests('network and guests', NICENESS.clocked, [...VITEST, '--project=sockets']),
    tests('command, storage and page', NICENESS.unhurried, [...VITEST, '--project=files', '--project=page']),
    tests('unit and simulation', NICENESS.pure, [...VITEST, '--project=pure']),
  ]
  tell('Testing. Each part reports when it ends.')
  // Where they would share a display and a network, only one part uses them at a time.
  const lanes = isSealedOff() ? [[windows], others] : [[...others, windows]]
  const failed = (await Promise.all([checked, runLanes(lanes)])).flat()
  if (failed.length > 0) throw new Error(`These failed: ${failed.join('; ')}.`)
})
