import { expect } from '@playwright/test'
import { dealCase, solvedCase } from '../support/solved-case'
import { test, type Game } from '../support/window'

// He starts in 15 and the Wumpus is in 4, with rotten floors in 7 and 10 and both vans in 19.
const PIER_NINE = { seed: 'pier nine', fair: true }
const { code } = dealCase(PIER_NINE)

const room = ({ page }: Game, number: number) => page.locator(`[data-map-room="${number}"]`)
const button = ({ page }: Game, name: string | RegExp) => page.getByRole('button', { name })
const aimStatus = ({ page }: Game) => page.getByRole('status', { name: 'Aim' })

for (const map of ['3d', 'flat']) {
  test(`a case is won by mouse on the ${map} map`, async ({ launch }) => {
    const { code, work } = solvedCase({ seed: 'wet pavement', fair: true })
    const game = await launch({ args: [code], settings: { flatMap: map === 'flat', motion: 'reduced' } })
    await expect(game.page.locator('[data-map]')).toHaveAttribute('data-map', map)

    for (const [turn, action] of work.actions.entries()) {
      await expect(game.facts).toHaveAttribute('data-room', String(work.stateAt(turn).hunter))
      if (action.do === 'move') await room(game, action.room).click()
      else {
        await button(game, 'Draw').click()
        for (const leg of action.path) await room(game, leg).click()
        await button(game, 'Fire').click()
      }
    }
    await expect(game.facts).toHaveAttribute('data-outcome', 'won')
    await expect(game.page.locator('.in-colour')).toBeVisible()
    await expect(game.caseFile).toContainText(`The Wumpus: ${work.state.wumpus}.`)

    await button(game, 'Share').click()
    await expect
      .poll(() => game.app.evaluate(({ clipboard }) => clipboard.readText()))
      .toContain('Closed in 8 turns')
    await button(game, 'Next case').click()
    await expect(game.facts).not.toHaveAttribute('data-outcome')
    await expect(game.page.locator('.in-colour')).toHaveCount(0)
  })
}

test('the keyboard alone plays a case', async ({ launch }) => {
  const game = await launch({ args: [code], settings: { flatMap: true, motion: 'full' } })
  const { keyboard } = game.page
  const press = async (...keys: string[]) => {
    for (const key of keys) await keyboard.press(key)
  }
  const restart = async () => {
    const over = await game.facts.getAttribute('data-outcome')
    await game.type('same')
    if (!over) await button(game, 'Start again').press('Enter')
    await expect(game.command).toBeFocused()
    await press('Escape')
    await expect(game.facts).toHaveAttribute('data-room', '15')
    await expect(game.facts).toContainText('Rounds: 5')
  }
  await expect(game.command).toBeEnabled()

  await test.step('exit keys, pressed without waiting, walk into a rotten floor', async () => {
    await press('F3', 'F2')
    await expect(game.facts).toHaveAttribute('data-outcome', 'pit')
    await expect(game.facts).toHaveAttribute('data-room', '7')
    await restart()
  })

  await test.step('Shift fires down an exit', async () => {
    await press('Shift+F1')
    await expect(game.facts).toContainText('Rounds: 4')
    await restart()
  })

  await test.step('a path that comes back is flagged, can be taken back, and is still allowed', async () => {
    await press('F5', 'F1', 'F2')
    await expect(aimStatus(game)).toContainText('comes back to you')
    await press('Backspace')
    await expect(aimStatus(game)).not.toContainText('comes back')
    await press('Escape')
    await expect(aimStatus(game)).toBeEmpty()
    await press('F5', 'F1', 'F2', 'Enter', 'Enter')
    await expect(game.facts).toHaveAttribute('data-outcome', 'self')
    await restart()
  })

  await test.step('a refused line says why and comes back', async () => {
    await keyboard.type('\nm 3\n')
    await expect(game.page.getByRole('alert').filter({ hasText: 'No alley runs from 15 to 3' })).toBeVisible()
    await expect(game.command).toHaveValue('m 3')
    await press('Escape')
    await expect(game.command).toHaveValue('')
    await press('Enter', 'ArrowUp')
    await expect(game.command).toHaveValue('m 3')
  })

  await test.step('lines typed in one burst are all taken, in order', async () => {
    await game.command.evaluate((input: HTMLInputElement) => {
      for (const line of ['M 14', 'm13', 'nonsense', ' 12 ', 'go 3', 'S, 4']) {
        input.value = line
        input.dispatchEvent(new KeyboardEvent('keydown', { key: 'Enter', bubbles: true, cancelable: true }))
      }
    })
    await expect(game.facts).toHaveAttribute('data-outcome', 'won')
    await expect(game.facts).toContainText('after 5 turns')
    await expect(game.command).toHaveValue('nonsense')
    await restart()
  })

  await test.step('typed words answer in the case file, wherever the focus was', async () => {
    await game.caseFile.focus()
    await keyboard.type('\nmark 7 floor\nmap\ncode\nhelp\nd\n')
    await expect(game.caseFile).toContainText('7: 6, 8, 17; suspect a rotten floor')
    await expect(game.caseFile).toContainText(code)
    await expect(game.caseFile).toContainText('list the alleys')
    await expect(game.caseFile).toContainText('The Wumpus: 4. Rotten floors: 7 and 10.')
    await expect(game.page.getByText('Assisted', { exact: true })).toBeVisible()
  })

  await test.step('a dialog keeps the focus, rests the exit keys, and hands the focus back', async () => {
    await press('F4')
    const dialog = game.page.getByRole('dialog', { name: 'Instructions' })
    await expect(dialog).toBeVisible()
    for (const key of ['F1', 'Tab', 'Tab', 'Tab', 'Tab', 'Shift+Tab', 'Shift+Tab', 'Shift+Tab']) {
      await press(key)
      expect(await dialog.evaluate((element) => element.contains(document.activeElement))).toBe(true)
    }
    await press('Escape')
    await expect(game.command).toBeFocused()
    await expect(game.facts).toHaveAttribute('data-room', '15')
  })

  await test.step('quit says farewell and closes the window', async () => {
    const closed = game.app.waitForEvent('close')
    await keyboard.type('quit\n')
    await expect(game.page.getByRole('dialog', { name: 'Good night' })).toBeVisible()
    await press('Enter').catch(() => {})
    await closed
  })
})

test('a copied code, pasted or dropped anywhere, goes on with the case', async ({ launch }) => {
  const game = await launch({ args: [code], settings: { flatMap: true } })
  const clipboard = () => game.app.evaluate(({ clipboard }) => clipboard.readText())

  await game.type('m 14')
  await expect(game.facts).toHaveAttribute('data-room', '14')
  const story = await game.caseFile.textContent()
  await button(game, 'Copy the case code').click()
  await expect.poll(clipboard).toBe(code)

  await game.menu('daily-case')
  await expect(game.page.getByRole('heading', { name: 'Daily case' })).toBeVisible()
  await game.menu('title')
  await expect(button(game, 'Continue')).toBeFocused()
  await game.paste(code.slice(0, -1))
  await expect(game.page.getByRole('status', { name: 'Notices' })).toContainText('wrong or missing character')

  await game.paste(`try this one: ${code.toLowerCase().replaceAll('-', '–')}, it is a stinker`)
  await expect(game.facts).toHaveAttribute('data-room', '14')
  await expect(game.page.getByText('Repeat', { exact: true })).toBeHidden()
  await expect(game.caseFile).toHaveText(story)

  await game.menu('daily-case')
  await expect(game.page.getByRole('heading', { name: 'Daily case' })).toBeVisible()
  await game.drop({ text: `https://example.org/noir/#${code}` })
  await expect(game.caseFile).toHaveText(story)
})

test('the notebook, the hints and the detective help when asked', async ({ launch }) => {
  const game = await launch({ args: [code], settings: { flatMap: true, motion: 'reduced' } })
  const { page } = game
  const notebook = page.getByRole('region', { name: 'Notebook' })
  const assisted = page.getByText('Assisted', { exact: true })

  await room(game, 14).click({ button: 'right' })
  await room(game, 14).click({ button: 'right' })
  for (const line of ['map', '14', '13', '12', '11']) await game.type(line)
  await expect(game.caseFile).toContainText('14: 13, 15, 2; suspect a rotten floor')
  await expect(game.facts).toContainText('creaking timber')
  await expect(notebook).toBeHidden()
  await expect(assisted).toBeHidden()

  await page.keyboard.press('F6')
  await expect(notebook.getByRole('row', { name: '12 safe 0% 0% 0%' })).toBeVisible()
  await expect(notebook).toContainText('ignore that this case is fair')
  await expect(assisted).toBeVisible()

  await button(game, 'Draw').click()
  for (const leg of [12, 11]) await room(game, leg).click()
  await expect(aimStatus(game)).toContainText('Hits 0%, comes back 100%')
  await room(game, 11).click()
  await room(game, 5).click()
  await expect(aimStatus(game)).toContainText('No alley to 5')
  await button(game, 'Holster').click()

  await button(game, /^Hint/).click()
  await expect(page.getByRole('note', { name: 'step 1' })).not.toContainText('Walk to')
  await button(game, 'Why?').click()
  await expect(page.getByRole('note', { name: 'step 2' })).not.toContainText('Walk to')
  await game.type('hint')
  await expect(page.getByRole('note', { name: 'step 3' })).toContainText('Walk to 12')
  await button(game, 'Do it').click()
  await expect(game.facts).toHaveAttribute('data-room', '12')
  await expect(notebook.getByRole('row', { name: /^3 safe/ })).toBeVisible()

  await game.type('watch')
  await expect(game.facts).toHaveAttribute('data-outcome', 'won')
  await game.type('hint')
  await expect(page.getByRole('alert').filter({ hasText: /over/ })).toBeVisible()

  await game.type('new')
  await expect(game.facts).not.toHaveAttribute('data-outcome')
  await expect(notebook).toBeHidden()
  await expect(assisted).toBeHidden()
})
