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
  await expect(page.locator('input')).toHaveCount(2)
  await expectPresentable(game)

  await page.keyboard.type('Sam')
  await expect(name).toHaveValue('Sam')
  await game.menu('settings')
  const settings = page.getByRole('dialog', { name: 'Settings' })
  await settings.getByRole('checkbox', { name: 'Look for players' }).uncheck()
  await settings.getByRole('button', { name: 'Done' }).click()
  await expect(looking).not.toBeChecked()
  await expect(name).toHaveValue('Sam')

  await page.keyboard.type('W'.repeat(25))
  await name.press('Enter')
  await expect(page.getByRole('alert').filter({ hasText: /^A name has at most 24/ })).toBeVisible()
  await name.fill('\u200b')
  await name.press('Enter')
  await expect(page.getByRole('alert').filter({ hasText: 'can be seen' })).toBeVisible()
  await name.fill('Marlowe')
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
    else if (asked.startsWith('Right-click')) await game.type(/“(.*)”/.exec(asked)[1])
    else await game.play(/: (\w+)\.$/.exec(asked)[1])
    await expect(lesson).not.toHaveText(before)
  }
  await expect(game.facts).toHaveAttribute('data-outcome', 'won')
  expect(headings).toEqual(
    expect.arrayContaining(
      ['Walking', 'Listening', 'Tyres', 'Creaking timber', 'Marks', 'Time to shoot', 'Aiming'].map(
        (topic) => `Lesson: ${topic}`,
      ),
    ),
  )

  await page.getByRole('button', { name: 'Try again' }).click()
  await expect(lesson).toContainText('Walking')
  await page.getByRole('button', { name: 'Stop the lessons' }).click()
  await expect(lesson).toBeHidden()
  await page.reload()
  await game.type('hint')
  await page.getByRole('button', { name: 'Put the hint away' }).click()
  await expect(page.getByRole('note')).toHaveCount(0)

  await expect
    .poll(() => JSON.parse(readFileSync(join(game.dataDir, 'settings.json'), 'utf8')))
    .toMatchObject({
      introduced: true,
      name: 'Marlowe',
      discovery: false,
      taughtCase: true,
    })
})
