import type { Browser, Page } from '@playwright/test'
import { once } from 'node:events'
import { join } from 'node:path'
import { staticServer } from '../../build/static-server.js'
import type { Cleanup } from '../network/peers'
import { openDevice, type PlainBrowser } from './browsers'

export const WEB_FOLDER = join(import.meta.dirname, '..', '..', 'out', 'web')

/** For `openWeb`, in place of a phone. */
export const DESKTOP = { viewport: { width: 1280, height: 800 }, hasTouch: false, isMobile: false }

/** Serves the built page as any static server would, under a sub-path on loopback. */
export async function serveWeb(cleanup: Cleanup, folder = WEB_FOLDER) {
  const server = staticServer(folder, '/some/path/')
  await once(server.listen(0, '127.0.0.1'), 'listening')
  const stop = () => void server.close().closeAllConnections()
  cleanup(stop)
  return { address: `http://127.0.0.1:${server.address().port}/some/path/`, server, stop }
}

/**
 * The page on a device of its own: a touch phone of 360×640 with reduced motion, unless `options` say otherwise.
 * `link` is what follows the #, such as a case code.
 */
export async function openWeb(cleanup: Cleanup, browser: Browser, link = '', options: object = {}) {
  const { address } = await serveWeb(cleanup)
  const device = await openDevice(cleanup, browser, link ? `${address}#${link}` : address, {
    reducedMotion: 'reduce',
    serviceWorkers: 'block',
    ...options,
  })
  await device.page.locator('[data-screen]').waitFor()
  /** Asks the session, as the page itself does. */
  const ask = (intent: string, payload?: unknown) =>
    device.page.evaluate(([intent, payload]) => window.noir.ask(intent, payload), [intent, payload])
  return { ...device, address, ask }
}

/** Chromium, for a test that is written for every browser. */
export const plainly = (page: Page): PlainBrowser => ({
  open: (url) => page.goto(url),
  reload: () => page.reload(),
  evaluate: (script, ...args) => page.evaluate(`(${script})(...${JSON.stringify(args)})`),
  click: (xpath) => page.locator(`xpath=${xpath}`).tap(),
  fill: (xpath, text) => page.locator(`xpath=${xpath}`).fill(text),
})
