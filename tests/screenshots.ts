// Takes the README's and the manual's pictures from the real window. Name some of `PARTS` to take only those.
import { expect, type Browser } from '@playwright/test'
import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { withCleanup } from './bench/processes'
import { launchChromium, openDevice } from './support/browsers'
import { startCommand } from './support/command'
import { provedActions } from './support/cold-play'
import { coldCaseOf, mixedCaseOf, pencil, planRoom, walkByClicks } from './support/cold-window'
import { freePort, onLoopback } from './network/peers'
import { settle } from './support/page-checks'
import { PROJECT } from './support/scratch'
import { dealCase } from './support/solved-case'
import { openWeb } from './support/web'
import { launchGame } from './support/window'

const FOLDER = join(PROJECT, 'docs', 'images')
/** Long enough for the camera's sweep and the flood of colour, which nothing in the page reports. */
const SCENE_MS = 5000
const DOUBLE_TAP_MS = 600
const CLASSIC_CODE = dealCase({ seed: 'rainy tuesday', fair: true }).code
const CLASSIC_WALK = [16, 15, 14, 2]

mkdirSync(FOLDER, { recursive: true })
const port = await freePort()
// Two real peers, so that the roster has somebody on it.
const peers = [
  ['Vera', 'human'],
  ['Big Sal', 'wumpus'],
].map(([name, species]) => startCommand(['peer', ...onLoopback(port), '--name', name, '--species', species]))
const game = await launchGame({ args: onLoopback(port), size: [1280, 760], settings: { effects: 'high' } })
const { page } = game

const click = (name: string | RegExp) => page.getByRole('button', { name, exact: true }).click()

async function dealCold(grade: string, clues: string, seed: string) {
  await game.menu('new-case')
  for (const name of ['Cold case', grade, clues]) await page.getByRole('radio', { name }).click()
  await page.getByRole('textbox', { name: 'Seed' }).fill(seed)
  await page.keyboard.press('Enter')
  await page.getByRole('dialog').waitFor({ state: 'hidden' })
}

async function take(name: string, waitMs = SCENE_MS) {
  await page.mouse.move(0, 0)
  await page.waitForTimeout(waitMs)
  await settle(page)
  await page.screenshot({ path: join(FOLDER, name), quality: name.endsWith('.jpg') ? 80 : undefined })
  console.log(join('docs', 'images', name))
}

async function takeSideBySide(browser: Browser, name: string, pictures: Buffer[], height: number) {
  const sheet = await browser.newPage({ viewport: { width: 1280, height } })
  await sheet.setContent(
    `<body style="display:flex;justify-content:space-evenly;align-items:center;height:100vh;margin:0;background:#2a2d33">
    ${pictures.map((png) => `<img src="data:image/png;base64,${png.toString('base64')}">`).join('')}`,
  )
  await sheet.screenshot({ path: join(FOLDER, name), quality: 80 })
  console.log(join('docs', 'images', name))
}

/** The dodecahedron opens on the solid. Its far side cannot be clicked, so the walk is typed. */
async function takeMixedCase() {
  const seed = 'rain 14'
  const mixed = mixedCaseOf(seed, 2)
  expect(mixed.district).toBe('dodecahedron')
  await dealCold('Sergeant', 'Mixed', seed)
  await page.locator('[data-map="3d"]').waitFor()
  const actions = provedActions(mixed)
  const walk = new Set([mixed.start, ...actions.slice(0, actions.length * 0.6).map(({ room }) => room)])
  for (const room of [...walk].slice(1)) {
    await game.type(`m ${room}`)
    await expect(game.facts).toHaveAttribute('data-room', String(room))
  }
  await game.press('Escape')
  await take('mixed-case.png')
}

/** The invitation, beside a phone that has used it and is in a turf war. */
async function takeGuests() {
  await game.menu('invite-guests')
  const [address, code] = await Promise.all(
    ['address', 'code'].map((name) => page.locator(`[data-${name}]`).innerText()),
  )
  await withCleanup(async (cleanup) => {
    const browser = await launchChromium(cleanup)
    const phone = await openDevice(cleanup, browser, `http://${address}/#${code}`)
    await phone.join('Ann')
    await phone.page
      .getByRole('region', { name: 'Turf war' })
      .getByRole('button', { name: 'Against bots' })
      .tap()
    await phone.page.locator('[data-phase=playing]').waitFor()
    await phone.page.evaluate(() => window.noir.ask('lan:request', { do: 'autopilot' }))
    await phone.page.locator('main:has([data-noise]):has([data-suspect])').waitFor({ timeout: 0 })
    const pictures = await Promise.all([page.getByRole('dialog').screenshot(), phone.page.screenshot()])
    await takeSideBySide(browser, 'guests.jpg', pictures, 780)
  })
  await click('Stop inviting')
  await click('Send them home')
}

/** The web page's title, a cold case and a classic one, each on a phone of its own. */
const takePhones = () =>
  withCleanup(async (cleanup) => {
    const browser = await launchChromium(cleanup)
    const pictures = []
    async function takePhone(link: string, play: (phone) => Promise<void>) {
      const phone = await openWeb(cleanup, browser, link)
      await play(phone)
      await phone.page.waitForTimeout(SCENE_MS)
      await settle(phone.page)
      pictures.push(await phone.page.screenshot())
      await phone.page.close()
    }
    await takePhone('', (phone) => phone.page.locator('canvas.drawn').waitFor())
    await takePhone('', async (phone) => {
      await phone.ask('case:new', { rules: 'cold', grade: 2, statements: 'mixed', seed: 'rain 14' })
      await phone.button(/^Continue/).tap()
      await phone.page.locator('[data-map=plan]').waitFor()
      const mixed = mixedCaseOf('rain 14', 2)
      const [last, ...walk] = [...new Set(provedActions(mixed).map(({ room }) => room))]
        .filter((room) => room !== mixed.start)
        .slice(0, 6)
        .reverse()
      for (const room of walk.reverse()) {
        await planRoom(phone, room).tap()
        await phone.button(`Walk to ${room}`).tap()
        await phone.page.waitForTimeout(DOUBLE_TAP_MS)
      }
      await planRoom(phone, last).tap()
    })
    await takePhone(CLASSIC_CODE, async (phone) => {
      await phone.page.locator('[data-map="3d"]').waitFor()
      for (const room of CLASSIC_WALK) await phone.ask('case:line', `m ${room}`)
    })
    await takeSideBySide(browser, 'phones.jpg', pictures, 700)
  })

async function takeTitle() {
  await page.locator('canvas.drawn').waitFor()
  await take('title.jpg')
}

async function takeClassicCase() {
  await game.menu('enter-code')
  await page.getByRole('textbox', { name: 'Case code' }).fill(CLASSIC_CODE)
  await page.keyboard.press('Enter')
  for (const room of CLASSIC_WALK) await game.type(`m ${room}`)
  await expect(game.facts).toHaveAttribute('data-room', '2')
  await game.press('Escape')
  await take('case.png')

  for (const key of ['F6', 'F5', 'F1', 'F2', 'F1', 'F1']) await page.keyboard.press(key)
  await take('aiming.jpg')

  await page.keyboard.press('Enter')
  await expect(game.facts).toHaveAttribute('data-outcome', 'won')
  await take('won.jpg')
}

async function takeCampaign() {
  const closed = [3, 3, 2, 3, 1, 3, 3, 2, 3].map((stamps, index) => ({ case: index + 1, stamps }))
  writeFileSync(join(game.dataDir, 'campaign.json'), JSON.stringify({ version: 1, closed }))
  await game.menu('campaign')
  await take('campaign.jpg')
}

async function takeColdCase() {
  const coldCase = coldCaseOf('thursday', 3)
  await dealCold('Inspector', 'Counts alone', 'thursday')
  await page.locator('[data-map=plan]').waitFor()
  const actions = provedActions(coldCase)
  await walkByClicks(game, coldCase.start, actions.slice(0, actions.length * 0.45))
  for (const [key, rooms] of [
    ['f', coldCase.pits],
    ['v', coldCase.bats],
  ] as const) {
    for (const room of rooms) {
      // Only those that a warning has narrowed down to this kind.
      const doubt = new RegExp(`: a ${key === 'f' ? 'rotten floor' : 'van'}, or safe`)
      if (doubt.test(await planRoom(game, room).getAttribute('aria-label'))) await pencil(game, room, key)
    }
  }
  await take('cold-case.png')
}

async function takeInsideMan() {
  await game.menu('tables')
  await page.evaluate(() => window.noir.ask('lan:request', { do: 'practice', game: 'inside-man', seats: 6 }))
  await page.getByRole('button', { name: /^Tip 1/ }).click()
  await page.locator('[data-step=vote]').waitFor()
  await take('inside-man.jpg', 25_000)
  await page.evaluate(() => window.noir.ask('lan:request', { do: 'leave' }))
}

async function takeTurfWar() {
  await game.menu('tables')
  await page.evaluate(() => window.noir.ask('lan:request', { do: 'practice', game: 'turf', aSide: 3 }))
  await page.locator('[data-phase=playing]').waitFor()
  await game.type('autopilot')
  await game.press('Escape')
  await page
    .locator('main:has([data-noise]):has([data-suspect]):has(.fire-buttons .danger)')
    .waitFor({ timeout: 0 })
  await take('turf-war.jpg', 0)
  await page.evaluate(() => window.noir.ask('lan:request', { do: 'leave' }))
}

async function takeLastOneStanding() {
  await game.menu('tables')
  await page
    .getByRole('region', { name: 'Last one standing' })
    .getByRole('button', { name: 'Open a table' })
    .click()
  for (const side of ['mob boss', 'detective', 'mob boss', 'detective']) await click(`Add a ${side} bot`)
  await page.getByRole('radio', { name: 'Fast' }).click()

  // Matches take no seed, so the autopilot plays them until one has a moment worth a picture.
  const hunting = page.locator('main:has([data-waiting]):has(.obituaries)')
  const over = page.locator('[data-outcome]')
  for (let taken = false; !taken;) {
    await click(/^(Ready|Rematch)$/)
    await page.locator('[data-phase=playing]').waitFor()
    await game.type('autopilot')
    await game.press('Escape')
    await hunting.or(over).waitFor({ timeout: 0 })
    if (await hunting.isVisible()) await take('match.jpg', 700)
    taken = await hunting.isVisible()
    if (!taken) await over.waitFor({ timeout: 0 })
  }
}

const PARTS = {
  title: takeTitle,
  classic: takeClassicCase,
  campaign: takeCampaign,
  cold: takeColdCase,
  mixed: takeMixedCase,
  phones: takePhones,
  guests: takeGuests,
  'inside-man': takeInsideMan,
  turf: takeTurfWar,
  wumpi: takeLastOneStanding,
}

try {
  const asked = process.argv.slice(2)
  expect(Object.keys(PARTS), 'the parts that can be named').toEqual(expect.arrayContaining(asked))
  await page.locator('[data-screen]').waitFor()
  for (const [name, takePart] of Object.entries(PARTS))
    if (asked.length === 0 || asked.includes(name)) await takePart()
} finally {
  for (const { child } of peers) child.kill()
  await game.close()
}
