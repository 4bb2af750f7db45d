import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { build, installDependencies, ROOT, script } from './checkout.js'

await script(() => {
  // A global install from a git URL comes here without the development tools.
  if (!existsSync(join(ROOT, 'node_modules', 'electron-vite'))) installDependencies()
  build()
})
