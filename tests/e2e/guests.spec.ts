import { expect } from '@playwright/test'
import { fetchRaw } from '../guests/party'
import { me, must } from '../network/matches'
import { lacksNamespaces, ownMachine, startNetwork } from '../network/namespaces'
import { expectFitsPhone, lacksBrowser, launchChromium, openDevice, type Device } from '../support/browsers'
import { button, roomOf } from '../support/lan-windows'
import { expectAccessible, layoutFaults } from '../support/page-checks'
import { scan } from '../support/scan'
import { setTempo } from '../support/tempo'
import { glance } from '../support/turf-glance'
import { newcomer } from '../support/turf-newcomer'
import { wayBetween } from '../support/ways'
import { exposeSpeaker } from '../support/speaker'
import { test } from '../support/window'

const MARKUP = '<img src=x><b>Ann'
const PAST_A_DOUBLE_TAP_MS = 600

async function tapRoom({ page }: Device, room: number) {
  const { x, y, width, height } = await page.locator(`[data-map-room="${room}"]`).boundingBox()
  await page.touchscreen.tap(x + width / 2, y + height / 2)
}

/** Plays a boss by touch, on what the screen shows, until `done` or the end. */
async function playTurfWar(phone: Device, done?) {
  for (let seen = await glance(phone.page); !seen.over && !done?.(seen); seen = await glance(phone.page)) {
    const action = seen.free && newcomer('wumpus', 'dodecahedron', seen)
    if (action) await tapRoom(phone, action.do === 'move' ? action.room : seen.room)
    await phone.page.waitForTimeout(300)
  }
}

/** Walks a boss through these rooms. Each tap comes during the wait, and so is held. */
async function walkBy(press: (room: number) => Promise<void>, { page, facts }: Device, way: number[]) {
  for (const room of way) {
    await press(room)
    await Promise.all([
      expect(facts.and(page.locator(`[data-room="${room}"], [data-outcome]`))).toBeVisible(),
      page.waitForTimeout(PAST_A_DOUBLE_TAP_MS),
    ])
  }
}

async function storyOf(phone: Device) {
  await phone.button('Story and players').tap()
  const lines = await phone.page.getByRole('log', { name: 'Case file' }).locator('p').allTextContents()
  await phone.page.waitForTimeout(PAST_A_DOUBLE_TAP_MS)
  await phone.button('Story and players').tap()
  return lines
}

/** Two fingers spread from the middle of the map, and then one drags it. */
async function pinchAndDrag({ page }: Device) {
  const touch = await page.context().newCDPSession(page)
  const map = await page.locator('[data-map]').boundingBox()
  const [x, y] = [map.x + map.width / 2, map.y + map.height / 2]
  // Rooms that leave the view lose their signs, so the two nearest the middle are followed.
  const rooms = await page.locator('[data-map-room]').evaluateAll(
    (signs, [x, y]) => {
      const away = (sign) =>
        Math.hypot(sign.getBoundingClientRect().x - x, sign.getBoundingClientRect().y - y)
      return signs
        .sort((a, b) => away(a) - away(b))
        .slice(0, 2)
        .map((sign) => sign.dataset.mapRoom)
    },
    [x, y],
  )
  const spots = () =>
    Promise.all(rooms.map((room) => page.locator(`[data-map-room="${room}"]`).boundingBox()))
  const gap = ([one, other]) => Math.hypot(one.x - other.x, one.y - other.y)
  async function move(fingersAt) {
    for (let step = 0; step <= 4; step++)
      await touch.send('Input.dispatchTouchEvent', {
        type: step ? 'touchMove' : 'touchStart',
        touchPoints: fingersAt(step),
      })
    await touch.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] })
  }
  const before = gap(await spots())
  await move((step) => [-1, 1].map((side) => ({ x: x + side * (40 + 15 * step), y, id: side + 1 })))
  await expect.poll(async () => gap(await spots()) / before).toBeGreaterThan(1.5)
  const [{ x: from }] = await spots()
  await move((step) => [{ x: x + 15 * step, y }])
  await expect.poll(async () => (await spots())[0].x - from).toBeGreaterThan(30)
  await move((step) => [-1, 1].map((side) => ({ x: x + side * (140 - 30 * step), y, id: side + 1 })))
  await expect.poll(async () => gap(await spots()) / before).toBeLessThan(1.1)
}

test('a phone on another machine scans the window’s code, and plays both kinds of match with it and a peer', async ({
  launch,
  cleanup,
}) => {
  test.skip(lacksNamespaces() || lacksBrowser('chromium'))
  cleanup(() => setTempo(1))
  const lan = await startNetwork(cleanup)
  await lan.plugIn(await ownMachine(cleanup), 1)
  // At the peer's table, two idle detectives have to live until the guest has walked to both.
  setTempo(2)
  const peer = await lan.addPeer(2)
  setTempo(3)
  const [game, browser] = await Promise.all([
    launch({ online: true, settings: { discovery: true, flatMap: true, motion: 'reduced', muted: true } }),
    lan.addMachine(3).then(({ inside }) => launchChromium(cleanup, inside)),
  ])
  const dialog = game.page.getByRole('dialog')

  await button(game, 'Play together').click()
  await game.page
    .getByRole('region', { name: 'Turf war' })
    .getByRole('button', { name: 'Open a table' })
    .click()
  await expect(fetchRaw('http://10.0.0.1:19720', '/')).rejects.toThrow('ECONNREFUSED')
  await button(game, 'Invite guests').dblclick()
  await expect(dialog.locator('[data-address]')).toHaveText('10.0.0.1:19720')
  expect((await dialog.boundingBox()).width).toBe(800)
  const link = await scan(game, game.page)
  const phone = await openDevice(cleanup, browser, link, { reducedMotion: 'reduce', first: exposeSpeaker })
  const { page } = phone

  await test.step('a name and a tap lead to a seat, and the name stays text', async () => {
    expect(await page.evaluate(() => isSecureContext)).toBe(false)
    await expect(page.getByRole('textbox', { name: 'Name' })).toBeFocused()
    await page.keyboard.type(MARKUP)
    await phone.button('Join').tap()
    await expect.poll(() => page.evaluate(() => window.speaker?.currentTime)).toBeGreaterThan(0)
    await expect(page.getByRole('list', { name: 'Seats' })).toContainText(`${MARKUP} (you)`)
    await expect(dialog.getByRole('region', { name: 'Guests' })).toContainText(MARKUP)
    await expectFitsPhone(page)
    await expect.poll(() => game.page.evaluate(layoutFaults)).toEqual([])
    await expectAccessible(game.page)
    await game.press('Escape')
    await expect(game.page.getByRole('list', { name: 'Seats' })).toContainText(MARKUP)
    for (const each of [page, game.page]) await expect(each.locator('img[src=x]')).toHaveCount(0)
  })

  await test.step('a second scan offers the seat, and the first tab can take it back', async () => {
    const tab = await page.context().newPage()
    await tab.goto(link)
    for (const each of [tab, page]) {
      await each.getByRole('button', { name: 'Take my seat from the other tab' }).tap()
      await expect(each.getByRole('list', { name: 'Seats' })).toContainText(`${MARKUP} (you)`)
    }
    await tab.close()
  })

  await test.step('a turf war goes on through a reload and a loss of Wi-Fi', async () => {
    await must(peer, {
      do: 'sit',
      table: peer.state.roster.find(({ table }) => table).table,
      species: 'human',
    })
    await page.getByRole('radio', { name: 'Mob boss' }).tap()
    await game.page.evaluate(() => window.noir.ask('lan:request', { do: 'terms', seconds: 120 }))
    await Promise.all([
      must(peer, { do: 'ready' }),
      phone.button('Ready').tap(),
      button(game, 'Ready').click(),
    ])
    await expect(phone.facts).toHaveAttribute('data-room', /\d/)
    await expect(page.getByRole('note')).toContainText(/Tap|Walk in/)
    const start = await roomOf(phone)
    await playTurfWar(phone, ({ room }) => room !== start)

    await expect(button(game, /^Guests: 1/)).toBeVisible()
    const story = await storyOf(phone)
    await page.reload()
    await expect(phone.facts).toHaveAttribute('data-phase', 'playing')
    await lan.setRules('iifname port3 ip protocol tcp drop', 'oifname port3 ip protocol tcp drop')
    await expect(page.getByRole('alert')).toContainText('Calling again')
    await lan.setRules()
    await expect(page.locator('[data-stage=in]')).toBeVisible()
    expect(story.length).toBeGreaterThan(1)
    expect((await storyOf(phone)).slice(0, story.length)).toEqual(story)

    const resumedIn = await roomOf(phone)
    await playTurfWar(phone, ({ room }) => room && room !== resumedIn)
    await expect(phone.facts).toHaveAttribute('data-phase', 'playing')
    await playTurfWar(phone)
    await expect.poll(() => peer.state.match.result?.final).toBe(true)
    const { score, result, players } = peer.state.match
    for (const each of [page, game.page])
      await expect(each.locator('[data-score]')).toHaveAttribute(
        'data-score',
        `${score.human} ${score.wumpus}`,
      )
    await expect(phone.facts).toHaveAttribute(
      'data-outcome',
      { wumpus: 'won', human: 'lost', null: 'drawn' }[result.side],
    )
    expect(players.filter(({ label }) => label.startsWith(MARKUP))).toMatchObject([{ cause: null }])
    await expectFitsPhone(page)
  })

  await test.step('its replay plays on the phone, where the map pinches and drags', async () => {
    await phone.button('Replay').tap()
    await expect(page.locator('[data-seat]')).toHaveCount(4)
    await expect(phone.button('Export')).toBeHidden()
    await pinchAndDrag(phone)
    await expectFitsPhone(page, { axe: false })
    await page.goBack()
    await expect(phone.button('Replay')).toBeVisible()
  })

  await test.step('in last one standing the guest eats both detectives, and all three agree', async () => {
    const { table } = await must(peer, { do: 'open' })
    await button(game, 'Leave').click()
    await phone.button('Leave').tap()
    await expectFitsPhone(page)
    await phone.button(/^Join the table of host2/).tap()
    await game.page
      .getByRole('group', { name: 'Open tables' })
      .getByRole('button', { name: /^Join the table of host2/ })
      .click()
    await expect.poll(() => peer.state.match.table === table && peer.state.match.players.length).toBe(3)
    await Promise.all([
      must(peer, { do: 'ready' }),
      phone.button('Ready').tap(),
      button(game, 'Ready').click(),
    ])
    for (const { facts } of [phone, game]) await expect(facts).toHaveAttribute('data-room', /\d/)
    await expect(page.locator('[data-map]')).toHaveAttribute('data-map', 'flat')

    const [first, second] = [me(peer).room, await roomOf(game)]
    await walkBy((room) => tapRoom(phone, room), phone, wayBetween(await roomOf(phone), first, [second]))
    await walkBy((room) => phone.button(`Walk to ${room}`).tap(), phone, wayBetween(first, second))
    await expect(phone.facts).toHaveAttribute('data-outcome', 'won')
    await expect(game.facts).toHaveAttribute('data-outcome', 'lost')
    await expect.poll(() => peer.state.match.result?.final).toBe(true)
    const { result, players } = peer.state.match
    expect(players.find(({ id }) => id === result.winner).label).toContain(MARKUP)
    expect(players.flatMap(({ cause }) => cause ?? [])).toEqual(['eaten', 'eaten'])
    await pinchAndDrag(phone)
    await expectFitsPhone(page, { axe: false })
  })

  await test.step('the big screen follows a new link, and the guest is told when the host quits', async () => {
    await button(game, /^Guests: 1/).click()
    const [screen] = await Promise.all([game.app.waitForEvent('window'), button(game, 'Big screen').click()])
    await expect(screen.getByText(MARKUP).first()).toBeVisible()
    expect(await screen.evaluate(() => window.noir.ask('lan:diagnostics'))).toMatchObject({
      error: 'not-allowed',
    })
    await expect(screen.getByRole('button', { name: 'Click for sound' })).toBeHidden()
    const oldCode = await screen.locator('[data-code]').innerText()
    await button(game, 'New link').click()
    await expect(dialog.locator('[data-code]')).not.toHaveText(oldCode)
    await expect(screen.locator('[data-code]')).toHaveText(await dialog.locator('[data-code]').innerText())
    await game.menu('quit')
    await expect(game.page.getByRole('dialog', { name: 'Walk out?' })).toContainText(
      '1 guest will be cut off.',
    )
    await button(game, 'Stay').click()
    await expect(page.locator('[data-stage=in]')).toBeVisible()
    await game.menu('quit')
    // The window may be gone before the click is reported.
    await Promise.all([
      game.app.waitForEvent('close'),
      button(game, 'Quit')
        .click()
        .catch(() => {}),
    ])
    await expect(page.getByRole('alert')).toContainText('The host has stopped inviting guests, or quit')
    await expectFitsPhone(page)
  })
})
