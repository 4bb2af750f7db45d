import { build, installDependencies, npm, ROOT, script } from './checkout.js'
import { run, tell } from './programs.js'
import { prepareTestBed, runOnTestBed } from './test-bed.js'

await script(() => {
  installDependencies()
  prepareTestBed()
  for (const check of ['lint', 'typecheck']) {
    tell(`Running ${check}.`)
    run(...npm('run', '--silent', check), { cwd: ROOT })
  }
  build()
  runOnTestBed(...npm('exec', '--', 'vitest', 'run'))
  runOnTestBed(...npm('exec', '--', 'playwright', 'test'))
})
