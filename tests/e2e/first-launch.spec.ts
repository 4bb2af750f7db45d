import { expect } from '@playwright/test'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expectPresentable } from '../support/page-checks'
import { test } from '../support/window'

test('a new player signs in, and the lessons lead to a win', async ({ launch }) => {
  const game = await launch({ settings: null })
  const { page } = game
  const name = page.getByRole('textbox', { name: 'Name' })
  const looking = page.getByRole('checkbox', { name: 'Look for players' })
  await expect(name).toBeFocused()
  await expect(looking).toBeChecked()
  await expectPresentable(game)

  await name.fill('W'.repeat(25))
  await name.press('Enter')
  await expect(page.getByRole('alert').filter({ hasText: 'at most 24 characters' })).toBeVisible()
  await name.fill('Marlowe')
  await page.getByRole('radio', { name: 'Wumpus' }).check()
  await looking.uncheck()
  await name.press('Enter')

  const lesson = page.getByRole('note', { name: 'Lesson' })
  const task = lesson.locator('.task')
  const headings = []
  await expect(lesson).toBeVisible()
  await expectPresentable(game)
  while ((await game.facts.getAttribute('data-outcome')) === null) {
    const before = await lesson.textContent()
    const asked = await task.textContent()
    const room = /\d+/.exec(asked)?.[0]
    headings.push(await lesson.getByRole('heading').textContent())
    if (asked.startsWith('Walk'))
      await game.facts.getByRole('button', { name: `Walk to ${room}`, exact: true }).click()
    else if (asked.startsWith('Pick'))
      await game.facts.getByRole('button', { name: `Aim at ${room}`, exact: true }).click()
    else await page.keyboard.press(asked.includes('F5') ? 'F5' : 'Enter')
    await expect(lesson).not.toHaveText(before)
  }
  await expect(game.facts).toHaveAttribute('data-outcome', 'won')
  expect(headings).toEqual(
    expect.arrayContaining(['Lesson: Walking', 'Lesson: Time to shoot', 'Lesson: Aiming']),
  )

  await expect
    .poll(() => JSON.parse(readFileSync(join(game.dataDir, 'settings.json'), 'utf8')))
    .toMatchObject({
      introduced: true,
      name: 'Marlowe',
      species: 'wumpus',
      discovery: false,
      taughtCase: true,
    })
})
