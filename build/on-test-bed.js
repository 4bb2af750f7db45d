import { buildIfStale, installDependencies, npm, script } from './checkout.js'
import { prepareTestBed, runOnTestBed } from './test-bed.js'

// Runs one of the project's tools, such as `playwright test solo`, against a fresh build.
await script(() => {
  installDependencies()
  prepareTestBed()
  buildIfStale()
  runOnTestBed(...npm('exec', '--', ...process.argv.slice(2)))
})
