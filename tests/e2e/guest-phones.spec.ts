import { expect } from '@playwright/test'
import { GUEST_TIMES } from '@shared/guests/limits'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { startParty } from '../guests/party'
import { me, must, startMatch } from '../network/matches'
import { until } from '../network/peers'
import {
  expectFitsPhone,
  lacksBrowser,
  launchChromium,
  openDevice,
  phoneFaults,
  type Device,
} from '../support/browsers'
import { launchFirefox } from '../support/firefox'
import { expectAccessible, layoutFaults } from '../support/page-checks'
import { startRelay } from '../support/relay'
import { PROJECT } from '../support/scratch'
import { wayBetween } from '../support/ways'
import { serveWeb } from '../support/web'
import { playsALink } from '../support/web-play'
import { launchWebKit } from '../support/webkit'
import { test } from '../support/window'

const ENGINES = [
  ['firefox', launchFirefox],
  ['webkit', launchWebKit],
] as const

for (const [engine, launchBrowser] of ENGINES) {
  test(`${engine} gets in by the short address and the code, and wins a match, though WebSockets hang; and plays a link`, async ({
    cleanup,
  }) => {
    test.skip(lacksBrowser(engine))
    const [party, browser] = await Promise.all([startParty(cleanup, { tempo: 1 }), launchBrowser(cleanup)])
    const relay = await startRelay(cleanup, party.link, 'hang')
    const field = (label: string) => `//label[contains(., "${label}")]/input`
    const button = (name: string) => `//button[@aria-label="${name}" or normalize-space()="${name}"]`
    const read = (selector: string) =>
      expect.poll(() =>
        browser.evaluate((selector) => {
          const found = document.querySelector(selector)
          return { ...found?.dataset, text: found?.value || found?.textContent }
        }, selector),
      )
    const shows = (facts: object) => read('[aria-label=Facts]').toMatchObject(facts)

    await test.step('what a browser remembers is read, and a ticket from an earlier party is no bar', async () => {
      await browser.open(new URL(relay.link).origin)
      const remembered = readFileSync(join(PROJECT, 'tests/fixtures/guest-browser-v1.json'), 'utf8')
      await browser.evaluate((text) => localStorage.setItem('wumpus-noir', text), remembered)
      await browser.reload()
      await read('[autocomplete=nickname]').toMatchObject({ text: 'Ann' })
      await browser.fill(field('Code'), 'AAAAA')
      await browser.click(button('Join'))
      await read('[role=alert]').toMatchObject({ text: 'That is not the code on the host’s screen.' })
      await browser.fill(field('Code'), party.code.toLowerCase())
      await browser.click(button('Join'))
      await read('[aria-label="Turn the sound on"]').toHaveProperty('text', expect.any(String))
    })

    const bob = await party.join('Bob')
    await must(bob, { do: 'open', species: 'human' })
    await browser.click('//button[starts-with(@aria-label, "Join the table")]')
    await Promise.all([must(bob, { do: 'ready' }), browser.click(button('Ready'))])
    await shows({ phase: 'playing' })
    await browser.reload()
    await shows({ phase: 'playing' })
    await expect
      .poll(async () => [...(await browser.evaluate(layoutFaults)), ...(await browser.evaluate(phoneFaults))])
      .toEqual([])
    const start = await browser.evaluate(() => document.querySelector('[aria-label=Facts]').dataset.room)
    const way = wayBetween(Number(start), me(bob).room)
    for (const room of way) {
      await browser.click(button(`Walk to ${room}`))
      await shows(room === way.at(-1) ? { outcome: 'won' } : { room: `${room}` })
    }
    expect(relay.upgrades).toBeGreaterThan(0)

    await test.step('from a static server, a link opens its case', async () =>
      playsALink(browser, (await serveWeb(cleanup)).address))
  })
}

test('a big screen shows a match live, through a reload, and then its end, its replay and the seats', async ({
  cleanup,
}) => {
  test.skip(lacksBrowser('chromium'))
  const [party, browser] = await Promise.all([startParty(cleanup, { tempo: 2 }), launchChromium(cleanup)])
  // The big screen scales with its size, and a quarter of the pixels is quicker to draw.
  const projector = {
    viewport: { width: 960, height: 540 },
    isMobile: false,
    hasTouch: false,
    reducedMotion: 'reduce',
  }
  const { page, button } = await openDevice(cleanup, browser, party.link, projector)
  await page.clock.install()
  await button('Use this as the big screen').click()
  await expect(page.locator('[data-code]')).toHaveText(party.code)
  const [ann, bob] = [await party.join('Ann'), await party.join('Bob')]
  await startMatch([ann, bob], ['wumpus', 'human'], 'normal', { game: 'turf', seconds: 600 })
  await expect(page.getByRole('status')).toHaveText('Live')
  await party.hosting.command({ do: 'door', open: false })
  await page.reload()
  await expect(page.getByRole('region', { name: 'The sides' })).toContainText('Ann')
  expect(await page.locator('[data-seat]').count()).toBe(0)

  // Each is shown only for a while, so the page keeps a list.
  const shown = await page.evaluateHandle(() => {
    const texts = new Set()
    const note = () =>
      texts.add(document.querySelector('.verdict, .replay, [aria-label=Seats] .name')?.textContent.trim())
    new MutationObserver(note).observe(document.body, { childList: true, subtree: true })
    return texts
  })
  await must(bob, { do: 'leave' })
  expect(await page.evaluate(layoutFaults)).toEqual([])
  await expect
    .poll(
      async () => {
        await page.clock.fastForward(3000)
        return shown.evaluate((texts) => [...texts].filter(Boolean))
      },
      { intervals: [400], timeout: 60_000 },
    )
    .toEqual([expect.stringMatching(/^The mob wins/), 'Replay', 'Ann'])
  await expectAccessible(page)
})

test.describe('a phone', () => {
  test.skip(() => lacksBrowser('chromium'))
  const STILL = { reducedMotion: 'reduce' }
  const isIn = ({ page }: Device) => expect(page.locator('[data-stage=in]')).toBeVisible()
  const isTold = ({ page }: Device, words: string) => expect(page.getByText(words)).toBeVisible()

  test('is told truly what happened while it slept', async ({ cleanup }) => {
    const [party, browser] = await Promise.all([
      startParty(cleanup, { pulse: 250, shownAway: 0 }),
      launchChromium(cleanup),
    ])
    const relay = await startRelay(cleanup, party.link)
    const names = ['Ann', 'Bob', 'Cy']
    const [ann, bob, cy] = await Promise.all(names.map(() => openDevice(cleanup, browser, relay.link, STILL)))
    for (const [at, phone] of [ann, bob, cy].entries()) await phone.join(names[at])
    const dee = await party.join('Dee')
    await must(dee, { do: 'open' })
    await ann.button(/^Join the table of Dee/).tap()
    await expect(ann.button('Ready')).toBeVisible()

    relay.down = true
    party.times.hostSilence = 1000
    await until(
      () => party.hosting.status.guests.filter(({ connected }) => !connected).length === 3,
      'all are away',
    )
    party.times.hostSilence = GUEST_TIMES.hostSilence
    await isTold(ann, 'The line to the host is down. Calling again…')
    await must(dee, { do: 'leave' })
    await party.hosting.command({ do: 'turn-out', guest: 2 })
    await party.hosting.command({ do: 'door', open: false })
    relay.down = false
    await isTold(ann, 'You were away. Your table closed.')
    await isTold(bob, 'The host has turned you out.')
    await isIn(cy)

    relay.down = true
    await party.hosting.command({ do: 'stop' })
    relay.down = false
    await isTold(cy, 'The host has stopped, or you have left its Wi-Fi.')
    await party.invite(Number(new URL(relay.hostLink).port))
    await isTold(cy, 'The host stopped while you were away, and has started again.')
    await expect(cy.page.getByRole('textbox', { name: 'Code' })).toBeVisible()
  })

  test('gets in by an untidy link, gives up a WebSocket that dies, and takes every tap as it was meant', async ({
    cleanup,
  }) => {
    const [party, browser] = await Promise.all([startParty(cleanup, { tempo: 2 }), launchChromium(cleanup)])
    const relay = await startRelay(cleanup, party.link, 'die')
    const phone = await openDevice(cleanup, browser, relay.link.slice(0, -3), STILL)
    const { page } = phone
    await expect(page.getByRole('textbox', { name: 'Code' })).toBeVisible()
    await page.addInitScript(() => Object.assign(navigator, { audioSession: { type: 'auto' } }))
    // The second call gets through at once, so its notice is too brief to be looked for.
    await page.addInitScript(() =>
      new MutationObserver(() => {
        window.calledAgain ||= document.body?.textContent.includes('Calling again')
      }).observe(document, { subtree: true, childList: true }),
    )
    await page.goto(`${relay.link}).`)
    await expect(page.getByRole('textbox', { name: 'Code' })).toBeHidden()
    await phone.join('Christopher')
    await page.waitForFunction(() => window.calledAgain, null, { timeout: 30_000 })
    await isIn(phone)
    expect(relay.upgrades).toBe(1)
    expect(await page.evaluate(() => navigator.audioSession.type)).toBe('playback')

    await test.step('Back closes a dialog, and stays on the site', async () => {
      await phone.button('How to play').tap()
      await expect(page.getByRole('dialog')).toBeVisible()
      await page.goBack()
      await expect(page.getByRole('dialog')).toBeHidden()
      await isIn(phone)
    })

    /** Sends what a browser sends for taps, with the count of repeats that it would give. Returns which got through. */
    const taps = (...each: [x: number, detail: number][]) =>
      page.evaluate((each) => {
        const target = document.body.appendChild(document.createElement('button'))
        const taken = each.map(([clientX, detail]) => {
          const options = { clientX, detail, pointerType: 'touch', bubbles: true, cancelable: true }
          const types = ['pointerdown', 'pointerup', 'mousedown', 'mouseup', 'click']
          return types.map((type) => target.dispatchEvent(new PointerEvent(type, options))).at(-1)
        })
        target.remove()
        return taken
      }, each)
    expect(await taps([100, 1], [160, 2], [165, 3]), 'as Android counts').toEqual([true, true, false])
    expect(await taps([250, 1], [255, 1]), 'where every tap is the first').toEqual([true, false])

    await test.step('a finger that is held down marks a room, with no help from the browser', async () => {
      const bob = await party.join('Bob')
      await must(bob, { do: 'open' })
      await phone.button(/^Join the table of Bob/).tap()
      await Promise.all([must(bob, { do: 'ready' }), phone.button('Ready').tap()])
      await expect(phone.facts).toHaveAttribute('data-phase', 'playing')
      const door = phone.button(/^Walk to/).first()
      const state = async () => (await page.evaluate(() => window.noir.ask('lan:state'))).value.state
      const start = await phone.facts.getAttribute('data-room')
      await door.dispatchEvent('pointerdown', { pointerType: 'touch', isPrimary: true })
      await expect.poll(async () => JSON.stringify(await state())).toMatch(/"marks":\{"\d+"/)
      for (const type of ['pointerup', 'click']) await door.dispatchEvent(type, { detail: 1 })
      expect(`${(await state()).view.match.me.room}`).toBe(start)
    })

    await test.step('names are whole beside the story, either way up', async () => {
      for (const request of [{ do: 'leave' }, { do: 'practice', game: 'turf' }])
        await page.evaluate((request) => window.noir.ask('lan:request', request), request)
      await expect(page.locator('[data-score]')).toBeVisible()
      await phone.button('Story and players').tap()
      await expect(page.getByRole('region', { name: 'The sides' })).toContainText('Christopher')
      await expectFitsPhone(page, { axe: false })
    })
  })
})
