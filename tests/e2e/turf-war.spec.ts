import { expect } from '@playwright/test'
import { button, choose, roomOf, test } from '../support/lan-windows'
import { expectPresentable } from '../support/page-checks'
import { glance } from '../support/turf-glance'
import { newcomer } from '../support/turf-newcomer'
import { wayBetween } from '../support/ways'
import type { Game } from '../support/window'

const KEYS = { '←': 'ArrowLeft', '↑': 'ArrowUp', '↓': 'ArrowDown', '→': 'ArrowRight' }
const settings = { motion: 'reduced', muted: true }

/** Plays by the screen alone, with real keys and clicks, until `done` or the end. */
async function play(game: Game, side, done?) {
  const { page } = game
  for (let seen = await glance(game.page); !seen.over && !done?.(seen); seen = await glance(game.page)) {
    const action = seen.free && newcomer(side, 'dodecahedron', seen)
    if (action?.do === 'move') await page.keyboard.press(KEYS[seen.keys[action.room]])
    else if (action?.do === 'collect') await page.keyboard.press('Space')
    else if (action)
      await page
        .locator(`[data-map-room="${action.path.at(-1)}"]`)
        .click({ modifiers: ['Shift'], force: true })
    await page.waitForTimeout(250)
  }
}

test('three clicks start a turf war, with lessons, and a boss scores by the arrows and Space', async ({
  launch,
  lan,
}) => {
  lan.setTempo(2)
  test.slow()
  const game = await launch({ settings: { ...settings, species: 'wumpus' } })
  const { page } = game
  await button(game, /^Play together/).click()
  await page.getByRole('region', { name: 'Turf war' }).getByRole('button', { name: 'Open a table' }).click()
  await button(game, 'Start with bots').click()
  await expect(game.facts).toHaveAttribute('data-phase', 'playing')
  await expect(page.getByRole('note')).toBeVisible()
  await expect(page.locator('[data-shop]')).toHaveCount(3)
  await expect(page.locator('[data-seat]')).toHaveCount(2)

  await test.step('a stray letter does not stop the arrows', async () => {
    const { keys } = await glance(page)
    const [room, key] = Object.entries(keys).find(([, key]) => key === '↑') ?? Object.entries(keys)[0]
    await game.press('w', KEYS[key])
    await expect(game.facts).toHaveAttribute('data-room', room)
    await expect(game.command).toBeEmpty()
  })

  await play(game, 'wumpus', ({ ownPoints }) => ownPoints > 0)
  expect((await glance(game.page)).ownPoints).toBeGreaterThan(0)
  await page.locator('[data-map-room="1"]').click({ button: 'right', force: true })
  await expect(page.locator('[data-pointer]')).toHaveCount(1)
  await page.reload()
  await expect(game.facts).toHaveAttribute('data-phase', 'playing')
  await expect(game.caseFile).not.toBeEmpty()
  await button(game, 'Stop the lessons').click()
  await expect(page.getByRole('note')).toBeHidden()
})

test('a plain click on a red room fires at it', async ({ lan }) => {
  lan.setTempo(4)
  const [boss, game] = await Promise.all([lan.peer('Sal', 'wumpus'), lan.window(settings)])
  await choose(game, 'Turf war')
  await boss.join()
  await Promise.all([boss.ask({ do: 'ready' }), button(game, 'Ready').click()])
  await expect(game.facts).toHaveAttribute('data-phase', 'playing')
  await expect.poll(() => boss.state.match.phase).toBe('playing')
  const room = await roomOf(game)
  const way = wayBetween(boss.state.match.me.room, room).slice(0, -1)
  for (const next of way) await boss.ask({ do: 'move', room: next })
  await expect(button(game, `Fire ${way.at(-1)}`)).toBeVisible()
  await game.page.locator(`[data-map-room="${way.at(-1)}"]`).click()
  await expect(game.page.locator('[data-score]')).toHaveAttribute('data-score', '2 0')
  expect(await roomOf(game)).toBe(room)
})

test('the lobby opens a turf war, a bot evens the sides, and it ends with everybody’s figures', async ({
  launch,
  lan,
}) => {
  lan.setTempo(4)
  const game = await launch({ settings })
  const { page } = game
  await choose(game, 'Turf war')
  await page.getByRole('checkbox', { name: 'First to three' }).click()
  await expect(page.getByText('first to 3')).toBeVisible()
  await page.evaluate(() => window.noir.ask('lan:request', { do: 'terms', seconds: 30 }))
  await button(game, 'Add a detective bot').click()
  await expectPresentable(game)
  await button(game, 'Ready').click()
  await expect(page.getByRole('region', { name: 'The sides' }).getByRole('rowheader')).toHaveCount(4)

  await play(game, 'human')
  await expect(game.facts).toHaveAttribute('data-outcome', /won|lost|drawn/)
  await expect(page.getByText(/^First to 3[.:]/)).toBeVisible()
  const points = await page
    .getByRole('region', { name: 'The sides' })
    .locator('td:last-child')
    .allInnerTexts()
  const [police, mob] = [points.slice(0, 2), points.slice(2)].map(
    ([one, other]) => Number(one) + Number(other),
  )
  await expect(page.locator('[data-score]')).toHaveAttribute('data-score', `${police} ${mob}`)
  await expect(button(game, 'Rematch')).toBeVisible()
  await expectPresentable(game)

  await test.step('it plays back, as everybody or as one player knew it, and is in the archive', async () => {
    await button(game, 'Replay').click()
    await expect(page.locator('[data-score]')).toHaveAttribute('data-score', '0 0')
    await page.getByRole('slider', { name: 'Time' }).press('End')
    await expect(page.locator('[data-score]')).toHaveAttribute('data-score', `${police} ${mob}`)
    await expect(page.locator('[data-seat]')).toHaveCount(4)
    await expectPresentable(game)
    await button(game, /^As Hunter knew it/).click()
    await expect(page.locator('[data-seat]')).toHaveCount(2)
    await game.menu('archive')
    await page
      .getByRole('region', { name: 'Matches' })
      .getByRole('button', { name: /^Turf war/ })
      .click()
    await expect(button(game, 'Export')).toBeVisible()
  })
})
