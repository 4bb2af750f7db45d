import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { createServer } from 'node:net'
import { until, type Cleanup } from '../network/peers'
import { failOnErrors, programOf, UPRIGHT, type PlainBrowser } from './browsers'
import { scratchFolder } from './scratch'

async function freeTcpPort() {
  const server = createServer().listen(0, '127.0.0.1')
  await once(server, 'listening')
  const { port } = server.address()
  await once(server.close(), 'close')
  return port
}

/** Safari's engine, as WebKitGTK has it, driven by WebDriver. Playwright can drive only its own patched build. */
export async function launchWebKit(cleanup: Cleanup): Promise<PlainBrowser> {
  const [port, home] = [await freeTcpPort(), scratchFolder()]
  const driver = spawn(programOf('webkit'), [`--port=${port}`], {
    env: {
      ...process.env,
      no_proxy: '*',
      XDG_CACHE_HOME: home,
      XDG_DATA_HOME: home,
      LIBGL_ALWAYS_SOFTWARE: '1',
      WEBKIT_DISABLE_COMPOSITING_MODE: '1',
    },
  })
  cleanup(() => void driver.kill())
  const errors = failOnErrors(cleanup)
  for (const output of [driver.stdout, driver.stderr])
    output.on('data', (text) => errors.push(...(`${text}`.match(/CONSOLE (JS |SECURITY )?ERROR.*/g) ?? [])))

  let root = `http://127.0.0.1:${port}`
  async function call(path: string, body?: object, method = 'POST') {
    const reply = await fetch(root + path, { method, body: body && JSON.stringify(body) })
    const { value } = await reply.json()
    if (!reply.ok) throw new Error(`${path}: ${value.error} ${value.message}`)
    return value
  }
  await until(() => call('/status', undefined, 'GET').catch(() => false), 'the driver listens')
  const args = ['--automation', '--enable-write-console-messages-to-stdout=true']
  const { sessionId } = await call('/session', {
    capabilities: { alwaysMatch: { 'webkitgtk:browserOptions': { args } } },
  })
  root += `/session/${sessionId}`
  cleanup(() => call('', undefined, 'DELETE'))
  await call('/timeouts', { implicit: 20_000 })
  await call('/window/rect', UPRIGHT)

  const find = async (value: string) =>
    `/element/${Object.values(await call('/element', { using: 'xpath', value }))[0]}`
  return {
    open: (url) => call('/url', { url }),
    reload: () => call('/refresh', {}),
    evaluate: (script, ...args) =>
      call('/execute/sync', { script: `return (${script})(...arguments)`, args }),
    click: async (xpath) => call(`${await find(xpath)}/click`, {}),
    async fill(xpath, text) {
      const field = await find(xpath)
      await call(`${field}/clear`, {})
      await call(`${field}/value`, { text })
    },
  }
}
