import type { Browser, Page } from '@playwright/test'
import { readdirSync, readFileSync, statSync } from 'node:fs'
import { join } from 'node:path'
import type { Cleanup } from '../network/peers'
import { lacksBrowser, launchChromium, openDevice } from '../support/browsers'
import { openWeb, serveWeb, WEB_FOLDER } from '../support/web'
import { onTheDesktop } from '../support/web-play'
import { classicRecord } from './backup.bench'
import { median, percentile, type Figure } from './figure'
import { withCleanup } from './processes'

const SLOWED = 4
const SEEDS = ['a', 'b', 'c', 'd', 'e']
const ARCHIVE = 10_000

/**
 * Processor milliseconds so far, in every worker's thread. Chromium's throttle slows only a page's own thread, so
 * what the workers would lose is added: all of it, though they partly work beside the page and each other.
 */
async function workerClock(browser: Browser) {
  const { processInfo } = await (await browser.newBrowserCDPSession()).send('SystemInfo.getProcessInfo')
  const threads = processInfo
    .filter(({ type }) => type === 'renderer')
    .flatMap(({ id }) => readdirSync(`/proc/${id}/task`).map((thread) => `/proc/${id}/task/${thread}`))
  const read = (path: string) => {
    try {
      return readFileSync(path, 'utf8')
    } catch {
      return ''
    }
  }
  const workers = threads.filter((thread) => read(`${thread}/comm`).startsWith('DedicatedWorker'))
  if (workers.length === 0) throw new Error('No worker’s thread was found.')
  return () => workers.reduce((sum, thread) => sum + parseInt(read(`${thread}/schedstat`) || '0') / 1e6, 0)
}

/** Runs in the page. `shown` resolves with the time at which a frame that has `selector` in it has been drawn. */
const WATCH = `window.shown = (selector) => new Promise((done) => {
  const look = () => {
    if (!document.querySelector(selector)) return
    observer.disconnect()
    requestAnimationFrame(() => scheduler.postTask(() => done(performance.now()), { priority: 'user-blocking' }))
  }
  const observer = new MutationObserver(look)
  observer.observe(document, { subtree: true, childList: true, attributes: true })
})
addEventListener('pointerup', ({ timeStamp }) => (window.tapped = timeStamp), true)
window.ready = shown('[aria-label=Facts][data-room]')`

/** From the finger's lifting to the frame that shows what it did. */
async function timeTap(page: Page, target: string, result: string, clock: () => number) {
  const button = page.locator(target).first()
  await button.tap({ trial: true })
  const { x, y, width, height } = await button.boundingBox()
  await page.evaluate(`void (window.answered = shown(${JSON.stringify(result)}))`)
  const before = clock()
  await page.touchscreen.tap(x + width / 2, y + height / 2)
  const wall = await page.evaluate<number>('answered.then((at) => at - tapped)')
  return wall + (SLOWED - 1) * (clock() - before)
}

async function visit(cleanup: Cleanup, seed: string) {
  const { code, rooms } = await onTheDesktop({ rules: 'cold', statements: 'mixed', grade: 2, seed })
  const [browser, { address, server }] = await Promise.all([launchChromium(cleanup), serveWeb(cleanup)])
  const [sockets, files] = [[], []]
  server.on('connection', (socket) => sockets.push(socket))
  server.on(
    'request',
    ({ url }) =>
      url.startsWith(new URL(address).pathname) &&
      files.push(join(WEB_FOLDER, url.split('/').at(-1) || 'index.html')),
  )
  const { page } = await openDevice(cleanup, browser, `${address}licence-oswald.txt`)
  await page.addInitScript(WATCH)
  const devTools = await page.context().newCDPSession(page)
  await devTools.send('Emulation.setCPUThrottlingRate', { rate: SLOWED })
  const sent = () => sockets.reduce((sum, { bytesWritten }) => sum + bytesWritten, 0)
  const before = sent()
  files.length = 0

  await page.goto(`${address}#${code}`, { waitUntil: 'commit' })
  // Playwright's own `evaluate` counts as a touch, at which the page would open its speaker.
  const { result } = await devTools.send('Runtime.evaluate', { expression: 'ready', awaitPromise: true })
  const wall: number = result.value
  const clock = await workerClock(browser)
  const workers = clock()
  // The fonts that the case's first frame asks for are counted, though input does not wait for them.
  await page.evaluate('document.fonts.ready')
  const [bytes, plain] = [sent() - before, files.reduce((sum, file) => sum + statSync(file).size, 0)]

  await page.waitForFunction(() => navigator.serviceWorker.controller, null, {
    polling: 500,
    timeout: 120_000,
  })
  const [selections, walks] = [[], []]
  for (const room of rooms.slice(1)) {
    const bar = `[aria-label="Selected: room ${room}"]`
    selections.push(await timeTap(page, `[data-plan-room="${room}"]`, bar, clock))
    walks.push(await timeTap(page, `${bar} button:has-text("Walk to")`, `[data-room="${room}"]`, clock))
  }
  return { wall, workers, bytes, plain, selections, walks }
}

/** Milliseconds from a reload to the case, at full speed, in an empty store and then in a large one. */
async function opening(cleanup: Cleanup): Promise<Figure> {
  const { code, actions } = await onTheDesktop({ rules: 'cold', grade: 2, seed: 'archive' })
  const { page, ask } = await openWeb(cleanup, await launchChromium(cleanup), code)
  await page.locator('[data-room]').waitFor()
  for (const action of actions) await ask('case:do', action)
  await ask('case:new', { rules: 'cold', grade: 2, seed: 'in hand' })
  await page.addInitScript(WATCH)
  async function timeReloads() {
    const times = []
    while (times.length < 5) times.push(await page.reload().then(() => page.evaluate<number>('ready')))
    return median(times)
  }
  const empty = await timeReloads()

  const [download] = await Promise.all([page.waitForEvent('download'), ask('backup:save')])
  const backup = JSON.parse(readFileSync(await download.path(), 'utf8'))
  const [cold] = backup.cases
  backup.cases = Array.from({ length: ARCHIVE - 1 }, (_, at) => ({
    ...(at % 2 ? cold : { ...classicRecord(at), filing: cold.filing }),
    attempt: `attempt-${at}`,
  }))
  const restored = await page.evaluate(
    (text) =>
      window.noir.ask('backup:restore', { name: 'backup.json', bytes: new TextEncoder().encode(text) }),
    JSON.stringify(backup),
  )
  if (!restored.ok) throw new Error(restored.message)
  const { total } = (await ask('archive:list', { offset: 0, limit: 1 })).value
  const full = await timeReloads()
  const note = `${full.toFixed(0)} ms against ${empty.toFixed(0)}`
  return {
    name: `opening with ${total} cases`,
    value: full / empty,
    unit: '× that with one',
    note,
  }
}

export async function* measure(): AsyncGenerator<Figure> {
  if (lacksBrowser('chromium')) return
  const visits = []
  for (const seed of SEEDS) visits.push(await withCleanup((cleanup) => visit(cleanup, seed)))
  const most = (name: string) => Math.max(...visits.map((each) => each[name]))
  const middle = (name: string) => median(visits.map((each) => each[name])).toFixed(0)
  yield {
    name: 'a link’s first load',
    value: most('bytes') / 1000,
    unit: 'KB on the wire',
    atMost: 400,
    note: `${(most('plain') / 1000).toFixed(0)} KB uncompressed`,
  }
  yield {
    name: `a grade 2 case takes input, slowed ${SLOWED} times`,
    value: median(visits.map(({ wall, workers }) => wall + (SLOWED - 1) * workers)),
    unit: 'ms',
    atMost: 3000,
    note: `median of ${SEEDS.length}: ${middle('wall')} by the clock, and ${SLOWED - 1} times the workers’ ${middle('workers')}`,
  }
  const [selections, walks] = ['selections', 'walks'].map((name) => visits.flatMap((each) => each[name]))
  const taps = [...selections, ...walks]
  yield {
    name: `a tap shows, slowed ${SLOWED} times`,
    value: percentile(taps, 0.95),
    unit: 'ms',
    atMost: 100,
    note: `95th percentile of ${taps.length}; medians: ${median(selections).toFixed(0)} to select, ${median(walks).toFixed(0)} to walk`,
  }
  yield await withCleanup(opening)
}
