import { expect } from '@playwright/test'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { winningShot } from '../storage/copies'
import { lacksBrowser, launchChromium } from '../support/browsers'
import { deal } from '../support/cases'
import { PROJECT, scratchFolder } from '../support/scratch'
import { openWeb } from '../support/web'
import { test } from '../support/window'

const fixture = (name) => readFileSync(join(PROJECT, 'tests', 'fixtures', name), 'utf8')

const askIn = (page, intent, payload = undefined) =>
  page.evaluate(
    async ([intent, payload]) => (await window.noir.ask(intent, payload)).value,
    [intent, payload],
  )

async function pastIn(page) {
  const { figures, calendar } = await askIn(page, 'archive:statistics')
  const { cases } = await askIn(page, 'archive:list', { offset: 0, limit: 50 })
  return { figures, dailies: calendar.kinds, cases, campaign: await askIn(page, 'campaign:progress') }
}

test.skip(lacksBrowser('chromium'))

test('a backup and a written case’s link each go from the desktop to a phone, and back', async ({
  launch,
  cleanup,
}) => {
  const game = await launch({ settings: { flatMap: true } })
  const file = join(scratchFolder(), 'backup.json')
  await game.app.evaluate(({ dialog }, file) => {
    dialog.showSaveDialog = async () => ({ filePath: file })
    dialog.showOpenDialog = async () => ({ filePaths: [file] })
  }, file)

  await test.step('a dropped backup asks first, and the title shows what it brought', async () => {
    await expect(game.page.getByRole('button', { name: /Today’s case/ })).toBeVisible()
    await game.page.evaluate((text) => {
      const dataTransfer = new DataTransfer()
      dataTransfer.items.add(new File([text], 'old.json'))
      document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }))
    }, fixture('backup-v1.json'))
    await game.page.getByRole('dialog').getByRole('button', { name: 'Restore' }).press('Enter')
    await expect(game.page.getByText(/^Restored 6 cases/)).toBeVisible()
    await expect(game.page.getByText('1 of 30')).toBeVisible()
  })

  await askIn(game.page, 'case:new', { daily: true, date: '2026-01-15' })
  await askIn(game.page, 'case:do', { do: 'hint' })
  await game.paste(`Mine: ${fixture('packed-case-v1.txt')}`)
  await expect(game.page.getByRole('heading', { name: /^Crate <b>9<\/b>/ })).toBeVisible()
  await game.type('11')
  await game.type('share')
  const clipboard = () => game.app.evaluate(({ clipboard }) => clipboard.readText())
  await expect.poll(clipboard).toMatch(/^Wumpus Noir: can you close/)
  await game.menu('back-up')
  await expect(game.page.getByText('Everything is backed up in backup.json.')).toBeVisible()

  const phone = await openWeb(cleanup, await launchChromium(cleanup), /WN-case.*/.exec(await clipboard())[0])
  const openSettings = async () => {
    await phone.button('Menu').tap()
    await phone.button('Settings').tap()
  }

  await test.step('on the phone, the case in hand goes on from the desktop’s turn', async () => {
    await expect(phone.facts).toHaveAttribute('data-room', '12')
    await openSettings()
    const [chooser] = await Promise.all([
      phone.page.waitForEvent('filechooser'),
      phone.button('Restore').tap(),
    ])
    await chooser.setFiles(file)
    await expect(phone.page.getByText(/^Restored 8 cases/)).toBeVisible()
    // Before the reload, which stores the time that the phone has since put on the case's clock.
    expect(await pastIn(phone.page)).toEqual(await pastIn(game.page))
    await phone.page.reload()
    await expect(phone.facts).toHaveAttribute('data-room', '11')
  })

  await test.step('its share sheet is given the page’s own address', async () => {
    await phone.page.evaluate(() => (navigator.share = async (data) => void (window.shared = data)))
    await phone.button('Menu').tap()
    await phone.button('Share this case').tap()
    await expect
      .poll(() => phone.page.evaluate(() => window.shared?.text))
      .toContain(`\n${phone.address}#WN-case-1-`)
  })

  await test.step('a daily case that is won on the phone is a streak on the desktop', async () => {
    await phone.ask('case:new', { daily: true })
    const { code } = (await askIn(phone.page, 'case:state')).state.sheet
    await phone.ask('case:do', winningShot(deal({ case: code })))
    await openSettings()
    const [download] = await Promise.all([phone.page.waitForEvent('download'), phone.button('Back up').tap()])
    await download.saveAs(file)
    await game.menu('restore')
    await expect(game.page.getByText(/^Restored [12] case/)).toBeVisible()
    const past = await pastIn(game.page)
    expect(past).toEqual(await pastIn(phone.page))
    expect([past.dailies.classic.streak, past.campaign.stamps]).toEqual([1, { 1: 2 }])
  })
})
