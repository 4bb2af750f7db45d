import { handOver, installDependencies, npm, ROOT, script } from './checkout.js'
import { findElectron } from './electron-runtime.js'
import { isRoot } from './programs.js'

await script(() => {
  installDependencies()
  const tool = ['electron-vite', 'dev', '--watch', ...(isRoot() ? ['--noSandbox'] : [])]
  handOver(...npm('exec', '--', ...tool, '--', ...process.argv.slice(2)), {
    ELECTRON_EXEC_PATH: findElectron(ROOT),
  })
})
