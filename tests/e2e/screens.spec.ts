import { expect } from '@playwright/test'
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { builtInCave } from '../../src-shared/games/classic/spec'
import { provedActions } from '../support/cold-play'
import { expectAccessible, expectPresentable, layoutFaults } from '../support/page-checks'
import { dealCase } from '../support/solved-case'
import { launchGame, test, type Game } from '../support/window'

const settings = { flatMap: true, motion: 'reduced', name: 'W'.repeat(24) }

// One window serves every test here, each going on from the last.
test.describe.configure({ mode: 'serial' })
let game: Game
test.beforeAll(async () => void (game = await launchGame({ settings })))
test.afterEach(() => expect(game.errors).toEqual([]))
test.afterAll(() => game.close())

const onTitle = (name: string) =>
  game.page.getByRole('navigation', { name: 'Main menu' }).getByRole('button', { name })

test('the title shows today’s result and streak, and keeps up past midnight', async () => {
  const { page } = game
  const today = onTitle('Today’s case')
  const flavour = async () =>
    (await page.evaluate(() => window.noir.ask('daily:calendar'))).value.kinds.cold.flavour
  await expect(today).toBeVisible()
  const clocks = await Promise.all([
    game.app.evaluateHandle(() => Date.now),
    page.evaluateHandle(() => Date.now),
  ])

  await game.setClock('2100-01-04T20:30:00')
  await today.click()
  // A mark has the case saved, and so gives this test its layout.
  await game.type(`${(await game.facts.getByRole('button').first().innerText()).trim()} no floor`)
  await game.type('undo')
  const cases = join(game.dataDir, 'cases')
  await expect.poll(() => existsSync(cases) && readdirSync(cases).length).toBe(1)
  const { dealt } = JSON.parse(readFileSync(join(cases, readdirSync(cases)[0]), 'utf8'))
  await page.evaluate(async (commands) => {
    for (const command of commands) await window.noir.ask('case:do', command)
  }, provedActions(dealt))
  await expect(game.facts).toHaveAttribute('data-outcome', 'won')
  await game.menu('title')
  await expect(today).toContainText(/1 day running\s*.*\d:\d\d.*Next in 3 h 30 min/)

  await game.menu('archive')
  await game.setClock('2100-01-04T23:59:59.700')
  await game.menu('title')
  await expect(today).toContainText('Next in 1 min')
  const yesterday = await flavour()
  await game.setClock('2100-01-05T00:00:00.100')
  await expect(today).toContainText(`${await flavour()}. Next in 24 h.`)
  expect(await flavour()).not.toBe(yesterday)
  await expect(today).toContainText('1 day running')

  await onTitle('Calendar').click()
  const calendar = page.getByRole('dialog', { name: 'Calendar' })
  await expect(calendar.getByRole('button', { name: /6 January/ }).first()).toBeDisabled()
  await calendar.getByRole('button', { name: /^Tuesday,? 5 January/ }).press('ArrowLeft')
  await expect(calendar.getByRole('button', { name: 'Share' })).toBeVisible()
  await expectPresentable(game)
  await calendar.getByRole('radio', { name: 'Classic case' }).check()
  await calendar.getByRole('button', { name: 'Take the case' }).click()
  await expect(page.getByRole('heading', { name: '2100-01-04' })).toBeVisible()
  for (const clock of clocks) await clock.evaluate((now) => void (Date.now = now))
})

test('the title has few controls, and it and its dialogs are accessible and tidy', async () => {
  const { page } = game
  await game.menu('title')
  await expect(onTitle('Continue')).toBeFocused()
  await expect(game.roster).toBeVisible()
  expect(await page.locator('button, input, a, select').count()).toBeLessThanOrEqual(13)
  await expectPresentable(game)

  for (const [control, name] of [
    ['Cold case', 'New case'],
    ['Open', 'Open'],
    ['Help', 'Instructions'],
    ['Settings', 'Settings'],
  ]) {
    await test.step(name, async () => {
      await onTitle(control).last().click()
      await expect(page.getByRole('dialog', { name })).toBeVisible()
      await expectPresentable(game)
      await page.keyboard.press('Escape')
      await expect(onTitle(control).last()).toBeFocused()
    })
  }
  await game.menu('about')
  await expect(page.getByRole('dialog', { name: 'Credits' })).toBeVisible()
  await expectPresentable(game)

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

  await test.step('the checks see faults that are put there', async () => {
    await page.locator('.tagline').evaluate((line) => (line.style.marginTop = '-4rem'))
    await onTitle('Archive').evaluate((item) => (item.style.width = '2px'))
    const faults = await page.evaluate(layoutFaults)
    expect(faults).toContainEqual(expect.stringContaining('overlaps'))
    expect(faults).toContainEqual(expect.stringContaining('"Archive" spills'))
    await page.locator('main').evaluate((main) => main.append(new Image(9, 9)))
    await expect(expectAccessible(page)).rejects.toThrow('image-alt')
    await page.locator('main > img:not([src])').evaluate((image) => image.remove())
  })
})

test('the new-case dialog deals what was chosen, and the case screen stays tidy', async () => {
  const { page } = game
  const dialog = page.getByRole('dialog', { name: 'New case' })
  const seed = dialog.getByRole('textbox', { name: 'Seed' })
  const fair = dialog.getByRole('checkbox', { name: 'Fair case' })
  const choose = (name: string) => dialog.getByRole('radio', { name, exact: true }).check()
  const expectDealt = (request) => expect(page.locator('[data-case-code]')).toHaveText(dealCase(request).code)

  await test.step('other rules bring their cave and rule out a fair case', async () => {
    await game.menu('new-case')
    await expect(fair).not.toBeChecked()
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

  await test.step('the choices are remembered, and the title deals by them', async () => {
    await game.menu('title')
    await expect(onTitle('Classic case')).toContainText('Gookin')
    await onTitle('Classic case').click()
    await expect(page.getByRole('heading', { name: 'Gookin · Random' })).toBeVisible()
    await game.menu('title')
    await onTitle('Cold case').click()
    await choose('Sergeant')
    await seed.fill('plain')
    await choose('Counts alone')
    await game.press('Enter')
    await expect(page.getByTitle('Grade 2 of 4')).toBeVisible()
    await game.menu('new-case')
    for (const name of ['Sergeant', 'Counts alone'])
      await expect(dialog.getByRole('radio', { name })).toBeChecked()
  })

  await test.step('a cave file gives the longest code there is', async () => {
    const exits = builtInCave('random', 60, 'own')
    const file = join(game.dataDir, `${'a long name '.repeat(12)}.txt`)
    writeFileSync(file, exits.map((rooms, index) => `${index + 1}: ${rooms}`).join('\n'))
    await game.app.evaluate(({ dialog }, file) => {
      dialog.showOpenDialog = async () => ({ canceled: false, filePaths: [file] })
    }, file)
    await game.menu('open-case')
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

test('the farewell is accessible and tidy', async () => {
  // The checks take longer than the farewell waits.
  await game.app.evaluate(({ app }) => void app.on('before-quit', (event) => event.preventDefault()))
  await game.type('quit')
  await expect(game.page.getByRole('dialog', { name: 'Good night' })).toBeVisible()
  await expectPresentable(game).finally(() =>
    game.app.evaluate(({ app }) => void app.removeAllListeners('before-quit')),
  )
})
