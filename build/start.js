import { join } from 'node:path'
import { buildIfStale, handOver, installDependencies, ROOT, script } from './checkout.js'

await script(() => {
  installDependencies()
  buildIfStale()
  // npm runs scripts in the checkout, but a file that the player names is relative to where they stand.
  process.chdir(process.env.INIT_CWD ?? '.')
  handOver(process.execPath, [join(ROOT, 'out', 'main', 'command.cjs'), ...process.argv.slice(2)])
})
