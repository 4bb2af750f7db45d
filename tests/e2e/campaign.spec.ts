import { expect } from '@playwright/test'
import { TEACHING_CASE } from '../../src-shared/games/classic/request'
import { lineFor } from '../support/cases'
import { expectPresentable } from '../support/page-checks'
import { solvedCase } from '../support/solved-case'
import { test } from '../support/window'

test('the prologue leads to the first file, whose stamps and colour are kept', async ({ launch }) => {
  const game = await launch({ settings: { taughtCase: false, taught: [] }, size: [900, 600] })
  const { page } = game
  const button = (name, within = page) => within.getByRole('button', { name, exact: true })
  const card = page.getByRole('region', { name: 'The chosen file' })
  const press = (target, then) =>
    // A control that has only just appeared lets a click go by.
    expect(async () => {
      if (!(await then.isVisible())) await target.click({ timeout: 2000 })
      await expect(then).toBeVisible({ timeout: 2000 })
    }).toPass()

  await page.getByRole('button', { name: 'First case' }).click()
  for (const action of solvedCase(TEACHING_CASE).work.actions) await game.type(lineFor(action))
  await expect(game.facts).toHaveAttribute('data-outcome', 'won')
  const prologue = page.getByRole('dialog', { name: 'The Yobtown Files' })
  await press(button('The Yobtown Files'), prologue)
  await expect(prologue).toContainText('Mr Lull')
  await page.keyboard.press('Enter')

  await expect(button('File 1, Low Water: open')).toBeFocused()
  for (let step = 0; step < 3; step++) await page.keyboard.press('ArrowRight')
  await expect(button('File 4: sealed')).toBeFocused()
  await page.keyboard.press('Enter')
  await expect(card).toContainText('Open now: 1, 2 and 3')
  await press(button('File 31: sealed'), card.getByText('Night school opens when file 6 is closed.'))
  await press(button('File 1, Low Water: open'), button('Open the file'))
  await press(button('Open the file'), game.caseFile)

  await expect(game.caseFile).toContainText('Minnow Doyle')
  await expect(page.getByRole('note')).toContainText('A tick means safe: click room')
  for (const line of ['2', '6', '7', '8', '9', 's 10']) await game.type(line)
  await expect(game.facts).toHaveAttribute('data-outcome', 'won')
  await press(button('Next file'), game.caseFile.getByText('Vinegar Joe'))
  await expect(game.caseFile.getByText('Vinegar Joe')).toBeInViewport({ ratio: 0.9 })
  await game.type('2')
  await expect(game.facts).toHaveAttribute('data-room', '2')

  await game.type('campaign')
  await expect(button('File 1, Low Water: closed, 3 stamps')).toBeVisible()
  await expect(button('File 4, Fresh Fish Daily: open')).toBeVisible()
  await expect(button('Go on', card)).toBeVisible()
  await expectPresentable(game)

  await page.reload()
  await game.menu('title')
  await expect(button('The Yobtown Files')).toContainText('1 of 30')
  await expect(page.locator('[data-coloured]')).toHaveCount(1)
})
