import { writeCaseCode } from '../../src-shared/games/classic/code'
import { specOf } from '../support/cases'
import { expect } from '@playwright/test'
import { CAVE_NAMES } from '@shared/cave/catalogue'
import { expectAccessible } from '../support/page-checks'
import { exposeSpeaker } from '../support/speaker'
import { test, type Game } from '../support/window'

const SEED = ['--seed', 'rainy tuesday']

const mapOf = ({ page }: Game) => page.locator('[data-map]')
const drawn = (game: Game) => expect(game.page.locator('[data-map="3d"] canvas')).toBeVisible()
const sign = ({ page }: Game, room: number) => page.locator(`[data-map-room="${room}"]`)
const sheetOf = async ({ page }: Game) =>
  (await page.evaluate(() => window.noir.ask('case:state'))).value.state.sheet

async function middleOf(game: Game, room: number): Promise<[number, number]> {
  const { x, y, width, height } = await sign(game, room).boundingBox()
  return [x + width / 2, y + height / 2]
}

/** The numbers that overlap another, or leave the map. */
const spoiltNumbers = (game: Game) =>
  mapOf(game).evaluate((map) => {
    const edge = map.getBoundingClientRect()
    const boxes = [...map.querySelectorAll('[data-map-room]')].map((plate) => [
      plate.textContent,
      plate.getBoundingClientRect(),
    ])
    const meet = (a, b) =>
      a !== b && a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom
    const inside = (box) =>
      box.left >= edge.left && box.right <= edge.right && box.top >= edge.top && box.bottom <= edge.bottom
    return boxes
      .filter(([, box]) => !inside(box) || boxes.some(([, other]) => meet(box, other)))
      .map(([number]) => number)
  })

test('a drag orbits and is not a click, a right-click marks, and a click walks', async ({ launch }) => {
  const game = await launch({ args: SEED, size: [1280, 760], settings: { motion: 'reduced' } })
  const { mouse } = game.page
  await drawn(game)
  const [exit] = (await sheetOf(game)).view.exits
  const [x, y] = await middleOf(game, exit)

  await mouse.move(x, y)
  await mouse.down()
  await mouse.move(x + 60, y + 30, { steps: 2 })
  await expect.poll(() => middleOf(game, exit)).not.toEqual([x, y])
  await mouse.move(x, y, { steps: 2 })
  await mouse.up()

  await sign(game, exit).hover()
  await expect(mapOf(game).locator('.traced')).toBeVisible()

  // The mark is answered after anything that the drag sent.
  await sign(game, exit).click({ button: 'right' })
  await expect(game.page.locator('[data-mark]')).toHaveCount(1)
  expect((await sheetOf(game)).view.turn).toBe(0)

  await game.menu('notebook')
  await expect(game.page.locator('[data-map-odds]').first()).toContainText('%')
  await expectAccessible(game.page, '[data-map]')

  await sign(game, exit).click()
  await expect
    .poll(async () => (await sheetOf(game)).view.steps.at(-1).action)
    .toEqual({ do: 'move', room: exit })
})

test('every number can be read, on all nine caves and both maps', async ({ launch }) => {
  const game = await launch({ args: SEED, size: [900, 600], settings: { motion: 'reduced' } })
  await drawn(game)
  for (const cave of CAVE_NAMES) {
    const rooms = cave === 'random' ? 60 : 20
    const request = { cave, seed: 'signs', ...(cave === 'random' && { rooms }) }
    const code = writeCaseCode(specOf(request))
    await game.page.evaluate((code) => {
      const clipboardData = new DataTransfer()
      clipboardData.setData('text', code)
      document.dispatchEvent(new ClipboardEvent('paste', { clipboardData }))
    }, code)
    await expect(game.page.getByText(code)).toBeVisible()

    for (const map of ['torus', 'one-way', 'random'].includes(cave) ? ['flat', '3d'] : ['3d', 'flat']) {
      await expect(mapOf(game)).toHaveAttribute('data-map', map)
      await expect(game.page.locator('[data-map-room]')).toHaveCount(rooms)
      expect(await spoiltNumbers(game), `${cave}, ${map}`).toEqual([])
      await mapOf(game).press('ArrowLeft')
      expect(await spoiltNumbers(game), `${cave}, ${map}, turned`).toEqual([])
      await game.menu('toggle-map')
    }
  }
})

test('a lost context gives way to the flat map, and the scene comes back, restored or not', async ({
  launch,
}) => {
  const game = await launch({ args: SEED, settings: { motion: 'reduced' } })
  const canvas = mapOf(game).locator('canvas')
  const lose = async () => {
    await drawn(game)
    const loser = await canvas.evaluateHandle((canvas) =>
      canvas.getContext('webgl2').getExtension('WEBGL_lose_context'),
    )
    // Looked for from inside the page, since the flat map may stand in only briefly.
    await loser.evaluate(async (loser) => {
      loser.loseContext()
      while (!document.querySelector('[data-map="flat"] image')) await new Promise(requestAnimationFrame)
    })
    return loser
  }
  const picture = async () => {
    await drawn(game)
    await game.page.evaluate(() => document.fonts.ready)
    return (await mapOf(game).screenshot()).toString('base64')
  }
  const before = await picture()
  const isAsBefore = async () => (await picture()) === before

  await (await lose()).evaluate((loser) => loser.restoreContext())
  await expect.poll(isAsBefore).toBe(true)

  await lose()
  await expect.poll(isAsBefore).toBe(true)
})

test('without WebGL the flat map takes over, and can be played', async ({ launch }) => {
  const game = await launch({ args: [...SEED, '--disable-gpu', '--disable-software-rasterizer'] })
  await expect(mapOf(game)).toHaveAttribute('data-map', 'flat')
  await expect(mapOf(game).locator('image')).toHaveCount(20)
  await sign(game, (await sheetOf(game)).view.exits[0]).click()
  await expect.poll(async () => (await sheetOf(game)).view.turn).toBe(1)
})

test('nothing is drawn at rest, and rain and sound stop when nobody is there', async ({ launch }) => {
  // It is drawn in software even where there is a graphics card.
  const game = await launch({
    args: [...SEED, '--disable-gpu'],
    settings: { motion: 'full', effects: 'auto' },
  })
  const { page } = game
  const rain = page.locator('[data-rain]')
  await page.clock.install()
  await page.addInitScript(exposeSpeaker)
  const speaker = () => page.evaluate(() => window.speaker?.state)
  await page.reload()
  await drawn(game)
  await expect(mapOf(game)).toHaveAttribute('data-effects', 'low')
  const counter = await mapOf(game)
    .locator('canvas')
    .evaluateHandle((canvas) => {
      const context = canvas.getContext('webgl2')
      const counter = { frames: 0 }
      const clear = context.clear.bind(context)
      context.clear = (mask) => clear(mask, counter.frames++)
      return counter
    })
  const frames = () => counter.evaluate(({ frames }) => frames)

  await page.keyboard.press('F1')
  await expect.poll(frames).toBeGreaterThan(0)
  await page.clock.fastForward(10_000)
  await page.clock.fastForward(5000)
  const atRest = await frames()
  await page.clock.runFor(2000)
  expect(await frames()).toBe(atRest)

  await page.keyboard.press('Shift')
  await expect(rain).toHaveAttribute('data-rain', 'falling')
  await expect.poll(speaker).toBe('running')
  await page.clock.fastForward(31_000)
  await expect(rain).toHaveAttribute('data-rain', 'still')
  await expect.poll(speaker).toBe('suspended')
  const fallen = () => rain.locator('.sheet').evaluate((sheet) => sheet.style.translate)
  const stoppedAt = await fallen()
  await page.clock.runFor(500)
  expect(await fallen()).toBe(stoppedAt)

  await page.keyboard.press('Shift')
  await expect(rain).toHaveAttribute('data-rain', 'falling')
  await expect.poll(fallen).not.toBe(stoppedAt)
  await page.evaluate(() => dispatchEvent(new Event('blur')))
  await expect(rain).toHaveAttribute('data-rain', 'still')
})
