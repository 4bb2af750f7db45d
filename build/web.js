import { once } from 'node:events'
import { join } from 'node:path'
import { parseArgs } from 'node:util'
import { installDependencies, npm, ROOT, script } from './checkout.js'
import { run, tell } from './programs.js'
import { staticServer } from './static-server.js'

/** A browser keeps progress by the address, and answers it from the offline copy, so no usual tool has this port. */
const USUAL_PORT = '4731'

await script(async () => {
  const { port } = parseArgs({ options: { port: { type: 'string', default: USUAL_PORT } } }).values
  if (!/^\d{1,5}$/.test(port) || Number(port) > 65535) throw new Error('A port is a number from 0 to 65535.')
  installDependencies()
  tell('Building the page.')
  run(...npm('run', '--silent', 'build:web'), { cwd: ROOT })
  const server = staticServer(join(ROOT, 'out', 'web')).listen(Number(port), '127.0.0.1')
  await once(server, 'listening').catch((error) => {
    throw error.code === 'EADDRINUSE'
      ? new Error(`Port ${port} is taken. Choose another with: npm run web -- --port NUMBER`)
      : error
  })
  const address = /** @type {import('node:net').AddressInfo} */ (server.address())
  console.log(`The page is at http://127.0.0.1:${address.port}/ until you press Ctrl-C.`)
})
