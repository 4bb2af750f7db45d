import { expect } from '@playwright/test'
import { readColdCaseFile } from '@shared/games/cold/case-file'
import { districtOf } from '@shared/games/cold/cold-case'
import { writeColdCode } from '@shared/games/cold/play/code'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { lacksBrowser, launchChromium, phoneFaults, UPRIGHT } from '../support/browsers'
import { valueOf } from '../support/cases'
import { provedActions } from '../support/cold-play'
import { coldCaseOf, hashOf, planFaults, planRoom } from '../support/cold-window'
import { expectAccessible, layoutFaults } from '../support/page-checks'
import { PROJECT } from '../support/scratch'
import { openWeb } from '../support/web'
import { test } from '../support/window'

/** With a browser's toolbars showing, and then as it was. */
const SIZES = [{ width: 640, height: 300 }, { width: 360, height: 560 }, UPRIGHT]
const FIRST_FILE = join(PROJECT, 'src-shared/games/cold/campaign/cases/01.yaml')

const middleOf = ({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 })

/** Plays by real touches alone. */
async function thumbOn(phone) {
  const { page, button, facts } = phone
  const screen = await page.context().newCDPSession(page)
  const map = () => page.locator('[data-map]').boundingBox()
  const placeOf = (room) => planRoom(phone, room).boundingBox()

  /** Each finger goes from its first point to its second. */
  async function stroke(...fingers) {
    const touch = (type, t) =>
      screen.send('Input.dispatchTouchEvent', {
        type,
        touchPoints: fingers.map(([from, to], id) => ({
          id,
          x: from.x + (to.x - from.x) * t,
          y: from.y + (to.y - from.y) * t,
        })),
      })
    await touch('touchStart', 0)
    for (const t of [0.5, 1]) await touch('touchMove', t)
    await screen.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] })
  }

  async function isInView(room) {
    const [{ x, y }, stage] = [middleOf(await placeOf(room)), await map()]
    return x > stage.x && x < stage.x + stage.width && y > stage.y && y < stage.y + stage.height
  }

  async function tapRoom(room) {
    while (!(await isInView(room))) {
      const [from, middle] = [middleOf(await placeOf(room)), middleOf(await map())]
      const towards = (axis) => middle[axis] + Math.max(-100, Math.min(100, middle[axis] - from[axis]))
      await stroke([middle, { x: towards('x'), y: towards('y') }])
    }
    const { x, y } = middleOf(await placeOf(room))
    await page.touchscreen.tap(x, y)
  }

  /** A tap in the place of the last one, or on a button that has just changed, is let go by. */
  const until = (tap, check) =>
    expect(async () => {
      await tap()
      await check({ timeout: 1500 })
    }).toPass({ timeout: 30_000 })
  const select = (room) =>
    until(
      () => tapRoom(room),
      (soon) =>
        expect(page.getByRole('group', { name: `Selected: room ${room}`, exact: true })).toBeVisible(soon),
    )
  async function press(name, then) {
    await until(
      async () => (await then.isVisible()) || button(name).tap({ timeout: 3000 }),
      (soon) => expect(then).toBeVisible(soon),
    )
  }

  async function walk(rooms) {
    for (const room of rooms) {
      await select(room)
      await press(`Walk to ${room}`, facts.and(page.locator(`[data-room="${room}"]`)))
    }
  }

  async function shoot({ path }, from) {
    const target = path.at(-1)
    if ((await facts.getAttribute('data-room')) !== String(from)) await walk([from])
    await select(target)
    await press(`Aim at ${target}`, button('Holster'))
    await page.goBack()
    await expect(button('Holster')).toBeHidden()
    await press(`Aim at ${target}`, button('Holster'))
    await expect(page.getByRole('status', { name: 'Aim' })).toContainText(String(target))
    await expectFits()
    await press(`Fire into ${target}`, page.getByRole('heading', { name: 'Case closed' }))
  }

  async function expectFits() {
    for (const size of SIZES) {
      await page.setViewportSize(size)
      const faults = async () => [
        ...(await page.evaluate(layoutFaults)),
        ...(await page.evaluate(phoneFaults, '.statement')),
        ...(await page.evaluate(planFaults)),
      ]
      await expect.poll(faults, { message: `at ${size.width}×${size.height}`, timeout: 5000 }).toEqual([])
    }
    await expect(page.locator('main')).not.toContainText(/click|press \w+ to/i, { useInnerText: true })
  }

  return { map, placeOf, stroke, isInView, select, press, walk, shoot, expectFits }
}

function solutionOf(coldCase) {
  const actions = provedActions(coldCase)
  const stops = [coldCase.start, ...actions.slice(0, -1).map(({ room }) => room)]
  return { rooms: [...new Set(stops)].slice(1), shot: actions.at(-1), from: stops.at(-1) }
}

test('a newcomer closes a case of 48 rooms, and then a campaign file, with one thumb', async ({
  cleanup,
}) => {
  test.skip(lacksBrowser('chromium'))
  test.slow()
  const coldCase = coldCaseOf('w0', 4)
  const { rooms, shot, from } = solutionOf(coldCase)
  const code = writeColdCode({ source: 'dealt', grade: 4, hash: hashOf('w0') })
  const phone = await openWeb(cleanup, await launchChromium(cleanup), code)
  const { page, button, facts } = phone
  const thumb = await thumbOn(phone)
  const note = (name) => page.getByRole('note', { name })

  await test.step('it opens on the plan, with a note', async () => {
    await expect(page.locator('[data-map=plan] [data-plan-room]')).toHaveCount(48)
    await expect(note('Find the Wumpus')).toContainText(/tap/i)
    await thumb.expectFits()
    expect((await thumb.placeOf(coldCase.start)).width).toBeGreaterThanOrEqual(44)
  })

  await test.step('a pinch zooms and a drag moves, and neither selects', async () => {
    const middle = middleOf(await thumb.map())
    const aside = (by) => ({ x: middle.x + by, y: middle.y })
    const before = await thumb.placeOf(1)
    await thumb.stroke([aside(-40), aside(-60)], [aside(40), aside(60)])
    await expect.poll(async () => (await thumb.placeOf(1)).width).toBeGreaterThan(before.width)
    const { x } = await thumb.placeOf(1)
    await thumb.stroke([middle, aside(-40)])
    await expect.poll(async () => (await thumb.placeOf(1)).x).toBeCloseTo(x - 40, -1)
    await expect(button('Walk on')).toBeVisible()
    await thumb.stroke([aside(-90), aside(-30)], [aside(90), aside(30)])
    await expect.poll(async () => (await thumb.placeOf(1)).width).toBeLessThan(44)
    await thumb.expectFits()
    await thumb.stroke([aside(-40), aside(-52)], [aside(40), aside(52)])
  })

  await thumb.walk(rooms.slice(0, -1))

  await test.step('taps on a rotten floor only select it, and the bar marks it', async () => {
    const isNextDoor = (pit) =>
      districtOf(coldCase).cave[pit - 1].some((exit) => rooms.slice(0, -1).includes(exit))
    const floor = coldCase.pits.find(isNextDoor)
    await thumb.select(floor)
    await planRoom(phone, floor).tap()
    await expect(button(`Walk to ${floor}`)).toBeEnabled()
    await thumb.press('Floor', page.locator(`[data-plan-room="${floor}"][data-holds=pit]`))
    await expect(button(`Walk to ${floor}`)).toBeDisabled()
    await expect(facts).not.toHaveAttribute('data-outcome')
    await thumb.expectFits()
    await expectAccessible(page)
    await button('Undo a mark').tap()
    await expect(button('Floor')).toHaveAttribute('aria-pressed', 'false')
  })

  await test.step('a statement that is chosen in the sheet is framed above it', async () => {
    const { room, rooms: told } = coldCase.witnesses.findLast(
      (witness) => witness.about === 'beat' && rooms.slice(0, -1).includes(witness.room),
    )
    const card = page.locator(`[data-statement="${room}"]`)
    await thumb.press(/Clues$/, card)
    await card.getByRole('button').first().tap()
    await expect(card.getByRole('button').first()).toHaveAttribute('aria-pressed', 'true')
    const dark = told.filter((each) => each !== coldCase.start && !rooms.slice(0, -1).includes(each))
    expect(dark).not.toEqual([])
    for (const each of dark) await expect.poll(() => thumb.isInView(each)).toBe(true)
    await thumb.expectFits()
  })

  await thumb.walk(rooms.slice(-1))
  await thumb.shoot(shot, from)
  await expect(button('Share')).toBeEnabled()
  await thumb.expectFits()

  await test.step('the first file is read, slipped in, hinted and closed, with no more notes', async () => {
    const file = valueOf(readColdCaseFile(readFileSync(FIRST_FILE, 'utf8')))
    const { rooms, shot, from } = solutionOf(file)
    await thumb.press('Menu', page.getByRole('dialog'))
    await thumb.press('The Yobtown Files', button('Take the files'))
    await thumb.press('Take the files', page.locator('[data-screen=campaign]:not(:has(dialog[open]))'))
    await thumb.press('Open the file', page.getByRole('log'))
    await expect(page.getByRole('log')).toContainText('Minnow Doyle')
    await thumb.press('Walk on', page.locator('.sheet[aria-label=Clues]'))
    await expect(page.getByRole('log')).toBeHidden()
    await thumb.walk(rooms)
    await expect(page.getByRole('note')).toHaveCount(0)
    await thumb.select(file.wumpus)
    await thumb.press(`Walk to ${file.wumpus}`, button('Carry on'))
    await thumb.press('See the proof', note(/step 1/))
    await expect(note(/step 1/)).toContainText('There was')
    await thumb.expectFits()
    await thumb.press('Carry on', button('Walk on'))
    await thumb.shoot(shot, from)
  })
})
