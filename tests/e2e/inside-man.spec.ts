import { expect, type Page } from '@playwright/test'
import { patched } from '@shared/base/patch'
import { TIMES } from '@shared/games/inside-man/numbers'
import { freePort, onLoopback } from '../network/peers'
import { lacksBrowser, launchChromium, openDevice, phoneFaults, type Device } from '../support/browsers'
import { button } from '../support/lan-windows'
import { expectAccessible } from '../support/page-checks'
import { scan } from '../support/scan'
import { test, type Game } from '../support/window'

const PROJECTOR = { viewport: { width: 960, height: 540 }, isMobile: false, hasTouch: false }

/** Puts the host's clock on, over a wait. The time to choose is left whole, so a busy machine misses no tap. */
const skip = ({ app }: Game, ms: number) =>
  app.evaluate((_, ms) => {
    const now = performance.now.bind(performance)
    performance.now = () => now() + ms
  }, ms)

const atStep = (page: Page, step: string, night?: number) =>
  expect(page.locator(`[data-step=${step}]`, { hasText: night && `Night ${night}` })).toBeVisible({
    timeout: 90_000,
  })

/** Every state that the host sends this page, by WebSocket or by HTTP. */
function overhear(page: Page) {
  const states = []
  const texts: string[] = []
  const hear = (packet: string) => {
    if (!packet.startsWith('4')) return
    texts.push(packet)
    const [push, value] = JSON.parse(packet.slice(1)).a ?? []
    if (push === 'welcome') states.push(value.lan.state)
    if (push === 'lan' && value.patch) states.push(patched(states.at(-1), value.patch))
  }
  const listening = page.exposeFunction('overheard', hear).then(() =>
    page.addInitScript(() => {
      const { send } = XMLHttpRequest.prototype
      XMLHttpRequest.prototype.send = function (body) {
        this.addEventListener(
          'readystatechange',
          () =>
            this.readyState === 4 &&
            this.responseText.split('\x1e').forEach((packet) => window.overheard(packet)),
        )
        send.call(this, body)
      }
      window.WebSocket = class extends WebSocket {
        constructor(...args) {
          super(...args)
          this.addEventListener('message', ({ data }) => window.overheard(data))
        }
      }
    }),
  )
  return listening.then(() => ({ states, texts }))
}

/** Runs in the page. Unlike loopback, a LAN address has no Wake Lock, so a video keeps the screen on. */
function asOnALan() {
  delete Navigator.prototype.wakeLock
  const { play } = HTMLMediaElement.prototype
  HTMLMediaElement.prototype.play = function () {
    window.video = this
    return play.call(this)
  }
}

const isKeptOn = () => !window.video.paused && window.video.played.length > 0

/** Holds the button down with a finger, reads the role, and lets go. */
async function roleOf({ page }: Device) {
  const card = page.getByRole('status', { name: 'Your role' })
  const touch = await page.context().newCDPSession(page)
  const { x, y } = await page.getByRole('button', { name: 'Hold to see your role' }).boundingBox()
  await expect(card).toBeEmpty()
  await touch.send('Input.dispatchTouchEvent', {
    type: 'touchStart',
    touchPoints: [{ x: x + 30, y: y + 20 }],
  })
  const role = await card.locator('p').first().textContent()
  await touch.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] })
  await expect(card).toBeEmpty()
  return role
}

test('three phones and a window play by touch before a big screen, and one sleeps through a night', async ({
  launch,
  cleanup,
}) => {
  test.skip(lacksBrowser('chromium'))
  test.setTimeout(420_000)
  const [game, browser] = await Promise.all([
    launch({
      args: [...onLoopback(await freePort()), '--http-port', '0'],
      settings: { motion: 'reduced', muted: true },
    }),
    launchChromium(cleanup),
  ])

  await button(game, 'Play together').click()
  await button(game, 'Invite the room').click()
  await expect(game.page.locator('[data-address]')).toBeVisible()
  const link = await scan(game, game.page)

  async function open(address: string, options = {}) {
    const device = await openDevice(cleanup, browser, 'about:blank', { reducedMotion: 'reduce', ...options })
    const heard = await overhear(device.page)
    await device.page.addInitScript(asOnALan)
    await device.page.goto(address)
    return { ...device, ...heard }
  }
  const screen = await open(`${link}/screen`, PROJECTOR)
  const phones = []
  for (const name of ['Ann', 'Bob', 'Cy']) {
    const phone = await open(link)
    await phone.page.getByRole('textbox', { name: 'Name' }).fill(name)
    await phone.button('Join').tap()
    await expect(screen.page.getByRole('list', { name: 'Seats' })).toContainText(name)
    phones.push(phone)
  }
  await expect(screen.page.getByRole('list', { name: 'The rules' }).getByRole('listitem')).toHaveCount(3)
  await expect(phones[0].page.getByRole('list', { name: 'The rules' })).toContainText('Find the Wumpus')
  await button(game, 'Ready').click()

  const [ann, , cy] = phones
  const matchOf = ({ states }) => states.at(-1).view.match
  let role: string
  for (const night of [1, 2, 3]) {
    const awake = night === 2 ? phones.slice(0, 2) : phones
    await atStep(ann.page, 'tips', night)
    await Promise.all([...awake.map((phone) => phone.button(/^Tip 2/).tap()), game.type('2')])

    await atStep(ann.page, 'vote', night)
    const room = matchOf(ann).party.rooms[night]
    if (night === 1) expect(await ann.page.evaluate(phoneFaults)).toEqual([])
    if (night === 1) {
      await ann.button(/^Tips$/).tap()
      await expect(ann.page.getByRole('img', { name: /^Map: .* lit/ })).toBeVisible()
      // It is the same button, and a second tap within half a second is taken for a double one.
      await ann.page.waitForTimeout(600)
      await ann.button(/^Vote$/).tap()
    }
    if (night === 1) await expect.poll(() => ann.page.evaluate(isKeptOn)).toBe(true)
    if (night === 1) role = await roleOf(cy)
    if (night === 1) await game.type('vote 99')
    if (night < 3) await expect(game.page.getByText(/^He is in .* tonight/)).toHaveCount(night === 1 ? 1 : 0)
    if (night === 3) expect(await roleOf(cy)).toBe(role)
    await Promise.all([
      ...awake.map((phone) => phone.button(new RegExp(`^Raid ${room}\\b`)).tap()),
      button(game, new RegExp(`^Raid ${room}\\b`)).click(),
    ])
    await expect(screen.page.locator('.seat-list .vote.cast')).toHaveCount(awake.length + 1)
    await skip(game, 4 * TIMES.eachTip + TIMES.grace.vote)
    await expect.poll(() => matchOf(screen).party.nights.length, { timeout: 60_000 }).toBe(night)
    // A browser puts a page that is out of sight away, and fetches it afresh.
    if (night === 1) await cy.page.goto('about:blank')
    if (night === 2) await cy.page.goBack()
    if (night === 2) await expect(cy.page.locator('[data-stage=in]')).toBeVisible()
    const { votes, raided } = matchOf(screen).party.nights[night - 1]
    expect(raided).toBe(room)
    expect(votes).toEqual([room, room, room, night === 2 ? null : room])
    if (matchOf(screen).party.step === 'reveal') await skip(game, matchOf(screen).party.leftMs / 2)
  }

  await atStep(ann.page, 'accuse')
  await Promise.all([...phones.map((phone) => phone.button(/^Hunter/).tap()), game.type('accuse ann')])
  await atStep(screen.page, 'verdict')
  await skip(game, 25_000)
  await expect(screen.page.getByRole('region', { name: 'Obituaries' }).getByRole('listitem')).toHaveCount(4, {
    timeout: 90_000,
  })
  const { ending } = matchOf(screen).party
  const names = ['Hunter', 'Ann', 'Bob', 'Cy']
  const [bought] = ending.bought
  expect(ending.accusations).toEqual([1, 0, 0, 0])
  expect(role).toBe(bought === 3 ? 'You are bought.' : 'You are honest.')
  const headline = ending.side === 'squad' ? 'The squad wins' : `${names[bought]} and the Wumpus win`
  for (const { facts } of [game, ...phones]) await expect(facts).toContainText(headline)
  await expectAccessible(ann.page)
  expect(await ann.page.evaluate(phoneFaults)).toEqual([])

  await test.step('no message held a secret before its reveal', () => {
    for (const [place, { states, texts }] of [screen, ...phones].entries()) {
      const knows = place === bought && place > 0
      const early = states.filter(({ view }) => view.match?.party && view.match.party.step !== 'verdict')
      expect(early.length).toBeGreaterThan(20)
      for (const state of early) {
        const { party, me, ...rest } = state.view.match
        const raids = party.step === 'tips' || party.step === 'vote' ? party.night - 1 : party.night
        expect(party).toMatchObject({ ending: null, nights: { length: raids } })
        // An informant's patter may hold any word.
        const tips = party.tips.map((tip) => tip && { ...tip, text: '' })
        expect(JSON.stringify({ ...party, tips, nights: [] })).not.toMatch(/wumpus"|bought|"lie/i)
        expect(JSON.stringify([rest, party.tips, state.story])).not.toMatch(/(was|are) bought|knowing he was/)
        if (party.step === 'tips') expect(party.tips).toEqual([])
        if (place === 0) expect(me).toBeNull()
        else expect(me).toMatchObject(knows ? { bought: [bought] } : { bought: [], wumpus: null })
      }
      expect(texts.join()).not.toContain('"seed"')
    }
  })

  await test.step('the window has filed it, and plays it back with each lie', async () => {
    await button(game, 'Replay').click()
    await expect(game.page.locator('.host-line')).toContainText(`Night 1: ${names[bought]} lied.`)
    await expect(game.page.getByRole('list', { name: 'The players' })).toContainText('A lie. The real tip:')
    await expect(button(game, 'Export')).toBeVisible()
    await expectAccessible(game.page)
  })
})
