import { expect } from '@playwright/test'
import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { builtInCave } from '../../src-shared/games/classic/spec'
import { expectPresentable, layoutFaults } from '../support/page-checks'
import { dealCase } from '../support/solved-case'
import { test } from '../support/window'

const settings = { flatMap: true, motion: 'reduced', name: 'W'.repeat(24) }

test('the title and its dialogs are accessible and tidy', async ({ launch }) => {
  const game = await launch({ settings })
  const { page } = game
  await expect(page.getByRole('navigation', { name: 'Main menu' }).getByRole('button').first()).toBeFocused()
  await expectPresentable(game)

  for (const name of ['New case', 'Enter a code', 'Instructions', 'Settings', 'Credits']) {
    await test.step(name, async () => {
      const opener = page.getByRole('navigation', { name: 'Main menu' }).getByRole('button', { name })
      await opener.click()
      await expect(page.getByRole('dialog', { name })).toBeVisible()
      await expectPresentable(game)
      await page.keyboard.press('Escape')
      await expect(opener).toBeFocused()
    })
  }

  await test.step('settings are stored as they are changed, however the dialog is left', async () => {
    await game.menu('settings')
    await page.getByRole('checkbox', { name: 'Mute' }).check()
    await page.getByRole('radio', { name: 'Low' }).check()
    await page.getByRole('textbox', { name: 'Name' }).fill(' Spade ')
    await page.keyboard.press('Escape')
    await expect(page.getByRole('button', { name: 'Turn the sound on' })).toBeVisible()
    await expect
      .poll(() => JSON.parse(readFileSync(join(game.dataDir, 'settings.json'), 'utf8')))
      .toMatchObject({ name: 'Spade', muted: true, effects: 'low' })
  })

  await test.step('the layout check sees a fault that is put there', async () => {
    await page.locator('.tagline').evaluate((line) => (line.style.marginTop = '-4rem'))
    await page.getByRole('button', { name: 'Daily case' }).evaluate((item) => (item.style.height = '2px'))
    await page.getByRole('button', { name: 'Tables' }).evaluate((item) => (item.style.width = '2px'))
    const faults = await page.evaluate(layoutFaults)
    expect(faults).toContainEqual(expect.stringContaining('overlaps'))
    expect(faults).toContainEqual(expect.stringContaining('"Tables" spills'))
  })
})

test('the new-case dialog deals what was chosen, and the case screen stays tidy', async ({ launch }) => {
  const game = await launch({ settings })
  const { page } = game
  const dialog = page.getByRole('dialog', { name: 'New case' })
  const seed = dialog.getByRole('textbox', { name: 'Seed' })
  const fair = dialog.getByRole('checkbox', { name: 'Fair case' })
  const choose = (name: string) => dialog.getByRole('radio', { name, exact: true }).check()
  const expectDealt = (request) => expect(page.locator('[data-case-code]')).toHaveText(dealCase(request).code)

  await test.step('other rules bring their cave and rule out a fair case', async () => {
    await page.getByRole('button', { name: 'New case' }).click()
    await fair.check()
    await choose('Gookin')
    await expect(dialog.getByRole('radio', { name: 'Ring', exact: true })).toBeChecked()
    await expect(fair).toBeDisabled()
    await choose('Random')
    await dialog.getByRole('slider').fill('12')
    await seed.fill('W'.repeat(201))
    await seed.press('Enter')
    await expect(dialog.getByRole('alert')).toContainText('at most 200 characters')
    await seed.fill('W'.repeat(200))
    await seed.press('Enter')
    await expectDealt({ rules: 'gookin', cave: 'random', rooms: 12, seed: 'W'.repeat(200) })
    await expect(game.facts.getByRole('button', { name: /Walk to \d+, left/ })).toBeVisible()
  })

  await test.step('a cave file gives the longest code there is', async () => {
    const exits = builtInCave('random', 60, 'own')
    const file = join(game.dataDir, `${'a long name '.repeat(12)}.txt`)
    writeFileSync(file, exits.map((rooms, index) => `${index + 1}: ${rooms}`).join('\n'))
    await game.app.evaluate(({ dialog }, file) => {
      dialog.showOpenDialog = async () => ({ canceled: false, filePaths: [file] })
    }, file)
    await game.menu('open-cave')
    await expect(dialog.getByRole('radio', { name: 'Player’s own' })).toBeChecked()
    await choose('Noir')
    await seed.fill('own')
    await expectPresentable(game)
    await seed.press('Enter')
    await expectDealt({ exits, seed: 'own' })
    for (const line of ['code', 'W'.repeat(900)]) await game.type(line)
    await expect(page.getByRole('alert').filter({ hasText: 'not a command' })).toBeVisible()
    await expectPresentable(game)
  })

  await test.step('with every aid open and the revolver drawn', async () => {
    await game.menu('enter-code')
    await page
      .getByRole('textbox', { name: 'Case code' })
      .fill(dealCase({ seed: 'rainy tuesday', fair: true }).code)
    await page.keyboard.press('Enter')
    await expect(game.facts).toHaveAttribute('data-room', '17')
    for (const line of ['16', '15', '14', '2', 'odds', 'hint', 'hint', 'hint']) await game.type(line)
    for (const key of ['F5', 'F1', 'F1', 'F1', 'F1', 'F1']) await page.keyboard.press(key)
    await expect(page.getByRole('status', { name: 'Aim' })).toContainText('Hits')
    await expectPresentable(game)
  })

  for (const [line, outcome] of [
    ['s 14 2', 'self'],
    ['s 16 15 6 1', 'won'],
  ]) {
    await test.step(`at the end: ${outcome}`, async () => {
      await game.type(line)
      await expect(game.facts).toHaveAttribute('data-outcome', outcome)
      await expectPresentable(game)
      await game.type('same')
    })
  }
})

test('the farewell is accessible and tidy', async ({ launch }) => {
  const game = await launch({ args: ['--seed', 'goodbye'], settings })
  // The checks take longer than the farewell waits.
  await game.app.evaluate(({ app }) => void app.on('before-quit', (event) => event.preventDefault()))
  await game.type('quit')
  await expect(game.page.getByRole('dialog', { name: 'Good night' })).toBeVisible()
  await expectPresentable(game).finally(() =>
    game.app.evaluate(({ app }) => void app.removeAllListeners('before-quit')),
  )
})
