import { expect, type Browser, type Page } from '@playwright/test'
import { spellCode } from '@shared/solo/code-text'
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync, cpSync } from 'node:fs'
import { join } from 'node:path'
import { startParty } from '../guests/party'
import { must } from '../network/matches'
import { openDevice as openDesktop } from '../storage/backups'
import { lacksBrowser, launchChromium, openDevice } from '../support/browsers'
import { safeWalk } from '../support/cases'
import { PROJECT, scratchFolder } from '../support/scratch'
import { dealCase } from '../support/solved-case'
import { DESKTOP, openWeb, plainly, serveWeb, WEB_FOLDER } from '../support/web'
import { onTheDesktop, playsALink } from '../support/web-play'
import { test } from '../support/window'

const fixture = (name: string) => readFileSync(join(PROJECT, 'tests/fixtures', name), 'utf8')
const STILL = { reducedMotion: 'reduce' }
const COLD = { rules: 'cold', grade: 2 }

const ask = async (page: Page, intent: string, payload?: unknown) =>
  page.evaluate(([intent, payload]) => window.noir.ask(intent, payload), [intent, payload])
const facts = (page: Page) => page.getByRole('region', { name: 'Facts' })
const standsIn = (page: Page, room: number) => expect(facts(page)).toHaveAttribute('data-room', `${room}`)
const isTold = (page: Page, words: string | RegExp) => expect(page.getByText(words).first()).toBeVisible()
const isAt = (page: Page, screen: string) => expect(page.locator(`[data-screen=${screen}]`)).toBeVisible()
const attemptsIn = async (page: Page) =>
  (await ask(page, 'archive:list', { offset: 0, limit: 9 })).value.total
const sheetIn = async (page: Page) => (await ask(page, 'case:state')).value.state.sheet

/** A browser under test shows all its tabs at once. */
const turnTab = (page: Page, value: DocumentVisibilityState) =>
  page.evaluate((value) => {
    Object.defineProperty(document, 'visibilityState', { value, configurable: true })
    document.dispatchEvent(new Event('visibilitychange'))
  }, value)

/** As a browser that blocks the site's data does. */
const FORBID = `for (const name of ['indexedDB', 'localStorage', 'sessionStorage'])
  Object.defineProperty(self, name, { configurable: true, get() { throw new DOMException('Denied', 'SecurityError') } });`

const beginWorkersWith = (page: Page, script: string) =>
  page
    .context()
    .route('**/worker-*.js', async (route) =>
      route.fulfill({ contentType: 'text/javascript', body: script + (await (await route.fetch()).text()) }),
    )

async function newTab({ page }: { page: Page }, address: string) {
  const tab = await page.context().newPage()
  await tab.goto(address)
  await tab.locator('[data-screen]').waitFor()
  return tab
}

test.describe('the web page', () => {
  test.skip(lacksBrowser('chromium'))
  let browser: Browser
  let closeBrowser
  test.beforeAll(async () => void (browser = await launchChromium((job) => (closeBrowser = job))))
  test.afterAll(() => closeBrowser())
  test.afterEach(() => Promise.all(browser.contexts().map((context) => context.close())))

  test('opens a link, plays it and shares it, and asks nothing of another origin', async ({ cleanup }) => {
    const { address } = await serveWeb(cleanup)
    const { page } = await openDevice(cleanup, browser, 'about:blank', { ...STILL, serviceWorkers: 'block' })
    const strays = []
    page.on(
      'request',
      (request) =>
        /^(blob|data):/.test(request.url()) ||
        request.url().startsWith(address) ||
        strays.push(request.url()),
    )
    page.on('response', (response) => response.status() >= 400 && strays.push(response.url()))
    await playsALink(plainly(page), address)
    expect(strays).toEqual([])
  })

  test('takes a link once, whatever is reloaded or gone back to, and a bad one changes nothing', async ({
    cleanup,
  }) => {
    const [one, other] = await Promise.all(['one', 'other'].map((seed) => onTheDesktop({ ...COLD, seed })))
    const { page, address, button } = await openWeb(cleanup, browser, one.code)
    await standsIn(page, one.rooms[0])
    await test.step('it stands in the address bar while its case is played, for another browser to open', async () => {
      const link = `${address}#${one.code}`
      await expect(page).toHaveURL(link)
      await page.reload()
      await standsIn(page, one.rooms[0])
      await expect(page).toHaveURL(link)
      await ask(page, 'case:do', one.actions[0])
      for (const again of [() => page.reload(), () => page.goto(link)]) {
        await again()
        await standsIn(page, one.rooms[1])
        await expect(page).toHaveURL(link)
      }
      await page.goBack()
      await isAt(page, 'title')
      await expect(page).toHaveURL(address)
      await page.goForward()
      await expect(page).toHaveURL(link)
      for (const action of one.actions.slice(1)) await ask(page, 'case:do', action)
      await expect(page).toHaveURL(address)
    })
    await page.reload()
    await expect(facts(page)).toHaveAttribute('data-outcome', 'won')
    await page.goBack()
    await isAt(page, 'title')
    await expect(button('Play together')).toBeHidden()
    await page.goForward()
    await expect(facts(page)).toHaveAttribute('data-outcome', 'won')

    await page.goto(`${address}#${other.code}`)
    await standsIn(page, other.rooms[0])
    await ask(page, 'case:do', other.actions[0])
    const packed = fixture('packed-case-v1.txt').trim()
    for (const [link, cause] of [
      [one.code.slice(0, -2), /wrong or missing character/],
      [packed.slice(0, -40), /cut short/],
      [`WN-case-1-200000-${'A'.repeat(200_000)}`, /at most 20,?000 characters/],
    ] as const) {
      await page.goto(`${address}#${link}`)
      await isTold(page, cause)
      await isAt(page, 'case')
    }
    expect([(await sheetIn(page)).code, await attemptsIn(page)]).toEqual([other.code, 2])
    await expect(page).toHaveURL(`${address}#${other.code}`)

    await test.step('a link that is given up while it is dealt leaves the next alone', async () => {
      const slow = { rules: 'cold', statements: 'mixed', grade: 4, seed: 'slow' }
      const [{ code: first }, next] = await Promise.all([
        onTheDesktop(slow),
        onTheDesktop({ ...COLD, seed: 'next' }),
      ])
      const tab = await newTab({ page }, `${address}#${first}`)
      await tab.goto(`${address}#${next.code}`)
      await expect.poll(async () => (await sheetIn(tab))?.code).toBe(next.code)
      await isAt(tab, 'case')
      await tab.close()
    })

    await test.step('a written case outlasts a reload before anything is done in it', async () => {
      await page.goto(`${address}#${packed}`)
      await expect.poll(async () => (await sheetIn(page)).written).toBeTruthy()
      const { code } = await sheetIn(page)
      await page.reload()
      await expect(facts(page)).toBeAttached()
      expect((await sheetIn(page)).code).toBe(code)
    })
  })

  test('shows a file as begun, on the map that Back leads to', async ({ cleanup }) => {
    const { page, button } = await openWeb(cleanup, browser, '')
    await button(/^The Yobtown Files/).press('Enter')
    await button('Take the files').press('Enter')
    await button('Open the file').press('Enter')
    await expect(facts(page)).toBeAttached()
    await ask(page, 'case:do', { do: 'walk-on' })
    await expect.poll(() => page.evaluate(() => history.state.depth)).toBe(2)
    await page.goBack()
    await expect(button('Go on')).toBeVisible()
  })

  test('loses nothing to two tabs, or to a tab that is killed', async ({ cleanup }) => {
    const { seed, step } = safeWalk()
    const [{ code }, cold] = [dealCase({ seed }), await onTheDesktop({ ...COLD, seed })]
    const device = await openWeb(cleanup, browser, cold.code)
    const { page: first, address } = device
    await standsIn(first, cold.rooms[0])
    await ask(first, 'settings:change', { flatMap: true })
    await ask(first, 'case:do', cold.actions[0])
    const second = await newTab(device, `${address}#${code}`)
    await expect(facts(second)).toBeAttached()
    await ask(second, 'case:do', step(0))

    await test.step('on different cases, each comes back to its own', async () => {
      await first.reload()
      await standsIn(first, cold.actions[0].room)
    })

    await test.step('on the same case, of two actions at once one is taken, and the other tab catches up', async () => {
      await ask(first, 'case:new', { case: code })
      for (let turn = 1; turn < 5; turn++) {
        const replies = await Promise.all([first, second].map((tab) => ask(tab, 'case:do', step(turn))))
        expect(replies.map(({ error }) => error).sort()).toEqual(['moved-on', undefined])
      }
      expect(await attemptsIn(first)).toBe(2)
    })

    await test.step('a tab that comes back into sight shows where the case stands', async () => {
      await ask(second, 'case:do', { do: 'stop' })
      await ask(second, 'case:do', step(5))
      await turnTab(first, 'visible')
      await standsIn(first, step(5).room)
    })

    await test.step('one that goes out of sight keeps the time spent in thought', async () => {
      await ask(first, 'case:new', { case: cold.code })
      const PAST_A_GLANCE_MS = 1600
      const before = (await sheetIn(first)).worked
      await expect
        .poll(
          async () => (
            await ask(first, 'case:do', { do: 'pause', paused: false }),
            (await sheetIn(first)).worked
          ),
        )
        .toBeGreaterThan(before + PAST_A_GLANCE_MS)
      await turnTab(first, 'hidden')
      await sheetIn(first)
      await ask(second, 'case:new', { case: cold.code })
      expect((await sheetIn(second)).worked).toBeGreaterThan(before + PAST_A_GLANCE_MS)
      await ask(second, 'case:new', { case: code })
    })

    await test.step('the time is stored every few seconds too, since a reload gives no warning', async () => {
      await turnTab(first, 'visible')
      await ask(first, 'case:new', { case: cold.code })
      const { attempt, worked } = await sheetIn(first)
      await first.bringToFront()
      const stored = async () =>
        (await ask(second, 'archive:review', { attempt, purpose: 'replay' })).value.sheet.worked
      await expect.poll(stored).toBeGreaterThan(worked + 1000)
    })

    await first.close()
    const protocol = await second.context().newCDPSession(second)
    await ask(second, 'case:do', step(6))
    await Promise.all([second.waitForEvent('crash'), void protocol.send('Page.crash').catch(() => {})])
    const third = await newTab(device, address)
    expect(await sheetIn(third)).toMatchObject({ code, view: { turn: 7 } })
  })

  test('says when its store is full or cleared, and catches up once there is room', async ({ cleanup }) => {
    const { code, rooms, actions } = await onTheDesktop({ ...COLD, seed: 'full' })
    const { address } = await serveWeb(cleanup)
    const device = await openDevice(cleanup, browser, `${address}licence-oswald.txt`, {
      ...STILL,
      serviceWorkers: 'block',
    })
    const { page } = device
    const protocol = await page.context().newCDPSession(page)
    const limit = (quotaSize?: number) =>
      protocol.send('Storage.overrideQuotaForOrigin', { origin: new URL(address).origin, quotaSize })
    await limit(1)
    await page.goto(`${address}#${code}`)
    await standsIn(page, rooms[0])
    await ask(page, 'case:do', actions[0])
    await standsIn(page, actions[0].room)
    await isTold(page, /storage is full/)
    await limit()
    await ask(page, 'case:do', actions[1])
    await isTold(page, /kept again/)
    expect(await sheetIn(await newTab(device, address))).toMatchObject({ code, view: { turn: 2 } })

    await protocol.send('Storage.clearDataForOrigin', {
      origin: new URL(address).origin,
      storageTypes: 'indexeddb',
    })
    await ask(page, 'case:do', actions[2])
    await isTold(page, /has cleared your progress/)
    expect(await sheetIn(await newTab(device, address))).toMatchObject({ code, view: { turn: 3 } })
  })

  test('offers a link again when the line has failed, and writes over nothing when its store comes back', async ({
    cleanup,
  }) => {
    const { code, rooms, actions } = await onTheDesktop({ ...COLD, seed: 'again' })
    const { address } = await serveWeb(cleanup)
    // A failed fetch is logged, so this device's log is not checked.
    const page = await (await browser.newContext({ ...STILL, serviceWorkers: 'block' })).newPage()
    await page.goto(address)
    await isAt(page, 'title')
    await ask(page, 'settings:change', { volume: 0.25 })
    await beginWorkersWith(page, `self.allowed = indexedDB; ${FORBID}`)
    await page.reload()
    await isTold(page, /does not let the page keep anything/)
    await ask(page, 'settings:change', { music: false })

    await page.context().route('**/*.js', (route) => route.abort())
    expect((await ask(page, 'backup:save')).message).toMatch(/fetch/)
    await page.goto(`${address}#${code}`)
    await isTold(page, 'The case did not open')
    await page.context().unrouteAll()
    await page.getByRole('button', { name: 'Try again' }).click()
    await standsIn(page, rooms[0])

    await page.workers()[0].evaluate(`Object.defineProperty(self, 'indexedDB', { value: allowed }), null`)
    await ask(page, 'case:do', actions[0])
    await isTold(page, /kept again/)
    await page.reload()
    await standsIn(page, actions[0].room)
    expect((await ask(page, 'settings:change', {})).value.volume).toBe(0.25)
  })

  test('plays on where nothing may be stored, says so, and can still back up', async ({ cleanup }) => {
    const { code, rooms, actions } = await onTheDesktop({ ...COLD, seed: 'forbidden' })
    const { address } = await serveWeb(cleanup)
    const { page, button } = await openDevice(cleanup, browser, 'about:blank', {
      ...DESKTOP,
      ...STILL,
      serviceWorkers: 'block',
    })
    await page.addInitScript(FORBID)
    await beginWorkersWith(page, FORBID)
    await page.goto(`${address}#${code}`)
    await isTold(page, /does not let the page keep anything/)
    await standsIn(page, rooms[0])
    for (const action of actions) await ask(page, 'case:do', action)
    await button('Change settings').click()
    await expect(page.getByRole('group', { name: 'Backup' })).toContainText(
      'does not let the page keep anything',
    )
    const [download] = await Promise.all([page.waitForEvent('download'), button('Back up').click()])
    const desktop = openDesktop()
    await desktop.restore(readFileSync(await download.path(), 'utf8'))
    expect((await desktop.past()).cases).toMatchObject([{ code, outcome: 'won' }])
  })

  test('opens the first version of its store, and restores a desktop’s backup beside it', async ({
    cleanup,
  }) => {
    const { address } = await serveWeb(cleanup)
    const { page, button } = await openDevice(cleanup, browser, `${address}licence-oswald.txt`, {
      ...STILL,
      serviceWorkers: 'block',
    })
    await page.evaluate(
      (drawers) =>
        new Promise((stored) => {
          const opening = indexedDB.open('wumpus-noir', 1)
          opening.onupgradeneeded = () => {
            const store = opening.result.createObjectStore('drawers', { keyPath: 'name' })
            store.createIndex('revision', 'revision')
            for (const drawer of drawers) store.put(drawer)
          }
          opening.onsuccess = stored
        }),
      JSON.parse(fixture('browser-store-v1.json')),
    )
    await page.goto(address)
    await expect(button(/^Continue/)).toBeVisible()
    expect(await sheetIn(page)).toMatchObject({ kind: 'classic', view: { turn: 1 } })
    expect([await attemptsIn(page), (await ask(page, 'settings:change', {})).value.volume]).toEqual([2, 0.25])

    await button('Settings').tap()
    await expect(page.getByRole('group', { name: 'Backup' })).toContainText(
      'Progress is kept in this browser',
    )
    const [chooser] = await Promise.all([page.waitForEvent('filechooser'), button('Restore').tap()])
    await chooser.setFiles(join(PROJECT, 'tests/fixtures/backup-v1.json'))
    const desktop = openDesktop()
    await desktop.restore(fixture('backup-v1.json'))
    const { cases, campaign } = await desktop.past()
    await expect.poll(() => attemptsIn(page)).toBe(2 + cases.length)
    await page.reload()
    await isAt(page, 'title')
    expect([await attemptsIn(page), await ask(page, 'campaign:progress')]).toEqual([
      2 + cases.length,
      campaign,
    ])
  })

  test('works offline after one visit, and lets a new version in only between cases', async ({ cleanup }) => {
    const folder = scratchFolder()
    cpSync(WEB_FOLDER, folder, { recursive: true })
    const { address, server, stop } = await serveWeb(cleanup, folder)
    const { code, rooms, actions } = await onTheDesktop({ ...COLD, seed: 'offline' })
    // The first try at keeping the page finds a file missing.
    const missing = readdirSync(folder).find((name) => name.startsWith('AboutDialog'))
    rmSync(join(folder, missing))
    const refused = new Promise((asked) =>
      server.on('request', ({ url }) => url.endsWith(missing) && asked(url)),
    )
    const device = await openDevice(cleanup, browser, `${address}#${code}`, STILL)
    const { page, button } = device
    await refused
    await expect.poll(() => page.evaluate(() => navigator.serviceWorker.getRegistration())).toBeUndefined()
    cpSync(join(WEB_FOLDER, missing), join(folder, missing))
    await turnTab(page, 'visible')
    await page.waitForFunction(() => navigator.serviceWorker.controller)
    await ask(page, 'case:do', actions[0])

    // The next version has a title of its own, and not one script of the same name.
    rmSync(folder, { recursive: true })
    mkdirSync(folder)
    const renamed = (text: string) =>
      text.replace(/(-[\w-]{8})\.js\b/g, '$1b.js').replace('<title>', '<title>New ')
    for (const name of readdirSync(WEB_FOLDER)) {
      const bytes = readFileSync(join(WEB_FOLDER, name))
      writeFileSync(join(folder, renamed(name)), /\.(js|html)$/.test(name) ? renamed(`${bytes}`) : bytes)
    }
    await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()))
    await expect
      .poll(() => page.evaluate(async () => !!(await navigator.serviceWorker.ready).waiting))
      .toBe(true)
    stop()
    await page.reload()
    await standsIn(page, rooms[1])
    await expect(page).toHaveTitle('Wumpus Noir')

    const other = await newTab(device, address)
    for (const action of actions.slice(1)) await ask(other, 'case:do', action)
    await expect(other).toHaveTitle('New Wumpus Noir')

    await test.step('the older tab still finds its own files: the daily and the 3D', async () => {
      await button('Menu').tap()
      await button('Today’s case').tap()
      await expect.poll(async () => (await sheetIn(page)).daily).toBeTruthy()
      await ask(page, 'case:new', { seed: 'offline' })
      await expect(page.locator('canvas.drawn')).toBeVisible()
      await expect(page).toHaveTitle('Wumpus Noir')
    })

    await test.step('a link that needs a newer version offers it, and is opened again in it', async () => {
      await page.goto(
        `${address}#${spellCode([
          [31, 5],
          [0, 20],
        ])}`,
      )
      await button('Update').tap()
      await expect(page).toHaveTitle('New Wumpus Noir')
      await isTold(page, 'A newer case')
    })
  })

  test('lets a guest play a case while waiting, and fetches them back for the match', async ({ cleanup }) => {
    const party = await startParty(cleanup, { tempo: 2 })
    const guest = await openDevice(cleanup, browser, party.link, STILL)
    const { page, button } = guest
    await guest.join('Ann')
    const bob = await party.join('Bob')
    await must(bob, { do: 'open' })
    await button(/^Join the table of Bob/).tap()
    await button('Ready').tap()
    await button('Play a case').tap()
    await button(/^First case/).tap()
    await expect(facts(page)).toBeAttached()
    const { code } = await onTheDesktop({ ...COLD, seed: 'from another guest' })
    await page.goto(`${new URL(party.link).origin}/#${code}`)
    await expect(async () => expect((await sheetIn(page)).code).toBe(code)).toPass({ timeout: 30_000 })
    await expect(facts(page)).toBeAttached()
    await page.reload()
    await expect(page.locator('[data-stage=in] [data-screen=case]')).toBeVisible()
    await must(bob, { do: 'ready' })
    await expect(guest.facts).toHaveAttribute('data-phase', 'playing')
    expect((await sheetIn(page)).code).toBe(code)

    await test.step('also if the tab was on its case, and is loaded only after the match has begun', async () => {
      await page.evaluate(() =>
        history.replaceState({ ...history.state, screens: ['lan', 'title', 'case'] }, ''),
      )
      await page.reload()
      await expect(guest.facts).toHaveAttribute('data-phase', 'playing')
    })

    await test.step('a browser that blocks the site’s data can still be a guest', async () => {
      const strict = await openDevice(cleanup, browser, 'about:blank', STILL)
      await strict.page.addInitScript(FORBID)
      await strict.page.goto(party.link)
      await strict.join('Cy')
    })
  })
})
