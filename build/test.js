import { readdirSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { build, installDependencies, npm, ROOT, script } from './checkout.js'
import { runLanes } from './lanes.js'
import { tell } from './programs.js'
import { isSealedOff, onTestBed, prepareTestBed } from './test-bed.js'

// Tests that follow a real clock mostly wait, and must not be kept waiting. So they come first for the processor,
// the other windows and commands next, and pure work fills every gap.

/** @typedef {import('./lanes.js').Job} Job */

const NICENESS = { clocked: 0, unhurried: 3, pure: 12 }
const CLOCKED_SPECS = /guest|lan-|match|turf|inside-man/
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

/** The largest first, so that the lanes end together. */
function windowSpecs() {
  const sizeOf = (/** @type {string} */ name) => statSync(join(ROOT, 'tests/e2e', name)).size
  return readdirSync(join(ROOT, 'tests/e2e'), { recursive: true, encoding: 'utf8' })
    .filter((name) => name.endsWith('.spec.ts'))
    .sort((a, b) => sizeOf(b) - sizeOf(a))
    .map((name) =>
      tests(name, CLOCKED_SPECS.test(name) ? NICENESS.clocked : NICENESS.unhurried, [
        ...PLAYWRIGHT,
        `e2e/${name.replaceAll('\\', '/')}`,
        `--output=test-results/${name}`,
      ]),
    )
}

await script(async () => {
  installDependencies()
  // The checks need only the npm packages, so they run while the rest is fetched and built.
  const checks = [check('lint'), check('typecheck')]
  const checked = runLanes([[checks], [checks]])
  prepareTestBed()
  build()

  const specs = windowSpecs()
  const matches = specs.filter(({ niceness }) => niceness === NICENESS.clocked)
  const windows = specs.filter((spec) => !matches.includes(spec))
  const real = [
    tests('network and guests', NICENESS.clocked, [...VITEST, '--project=sockets']),
    tests('command, storage and page', NICENESS.unhurried, [...VITEST, '--project=files', '--project=page']),
  ]
  const pure = [tests('unit and simulation', NICENESS.pure, [...VITEST, '--project=pure'])]
  tell('Testing. Each part reports when it ends.')
  // Where they would share a display and a network, only one part uses them at a time.
  const lanes = isSealedOff()
    ? [[matches, windows], [windows, matches], [real, windows], [pure]]
    : [[real, specs], [pure]]
  const failed = (await Promise.all([checked, runLanes(lanes)])).flat()
  if (failed.length > 0) throw new Error(`These failed: ${failed.join('; ')}.`)
})
