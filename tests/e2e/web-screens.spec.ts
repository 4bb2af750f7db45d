import { expect } from '@playwright/test'
import { doubleTap, expectFitsPhone, lacksBrowser, launchChromium, UPRIGHT } from '../support/browsers'
import { dealCase } from '../support/solved-case'
import { openWeb } from '../support/web'
import { test } from '../support/window'

/** What the browser's toolbars leave of a small phone, and then the whole of it, on which the test goes on. */
const SIZES = [{ width: 640, height: 300 }, { width: 360, height: 560 }, UPRIGHT]
const DESK_WORDS = /\b(click|press|keys?|mouse|pointer|window|folder|roster|quit)\b/i
/** He starts in 16, and the Wumpus is in 9. */
const { code } = dealCase({ seed: 'thumb', fair: true })

test('a newcomer plays a link’s classic case by touch, and every other screen fits a phone', async ({
  cleanup,
}) => {
  test.skip(lacksBrowser('chromium'))
  const { page, button, facts, ask } = await openWeb(cleanup, await launchChromium(cleanup), code)
  const lesson = page.getByRole('note')
  const dialog = page.getByRole('dialog')
  const expectScreen = (name: string) =>
    expect(page.locator('[data-screen]')).toHaveAttribute('data-screen', name)

  async function expectFits(shown) {
    await expect(shown).toBeVisible()
    await expectFitsPhone(page, { sizes: SIZES, scrollers: '.body, .pages' })
    await expect(page.locator('input:focus')).toHaveCount(0)
    const words = await page.evaluate(() => {
      const root = document.querySelector('dialog') ?? document.body
      const stories = [...root.querySelectorAll('.latest, .log')]
      return stories.reduce((text, story) => text.replace(story.innerText, ''), root.innerText)
    })
    expect(words).not.toMatch(DESK_WORDS)
  }

  /** A second tap in one place is dropped for a while, so a tap that a test has hurried is given again. */
  const tapUntil = (target, shown) =>
    expect(async () => {
      if (!(await shown.isVisible())) await target.tap({ timeout: 1000, force: true })
      await expect(shown).toBeVisible({ timeout: 1000 })
    }).toPass({ timeout: 30_000 })
  const plate = (room: number) => page.locator(`[data-map-room="${room}"]`)
  const selected = (room: number) => page.getByRole('group', { name: `Selected: room ${room}` })

  async function visit(name: string | RegExp, shown) {
    await tapUntil(button('Menu'), dialog)
    await tapUntil(dialog.getByRole('button', { name }), shown)
  }

  await test.step('he is taught in the case, and a tap on a room only selects it', async () => {
    await expect(page.locator('[data-map="3d"] canvas').first()).toBeVisible()
    await expect(lesson).toContainText('Tap a room next door')
    await expectFits(plate(20))
    await doubleTap(plate(20))
    await expect(selected(20)).toBeVisible()
    await expect(facts).toHaveAttribute('data-room', '16')
    await button('Walk to 20').tap()
    await expect(facts).toHaveAttribute('data-room', '20')
    // The second tap strays from the door onto the Walk that has come up under it.
    await doubleTap(button('Select 13'), 34)
    await expect(selected(13)).toBeVisible()
    await expect(facts).toHaveAttribute('data-room', '20')
    await tapUntil(plate(19), selected(19))
    await expectFits(selected(19))
    await tapUntil(button('Van'), page.locator('[data-mark=bats]'))
    await expect(page.getByText('Assisted')).toHaveCount(0)
  })

  await test.step('Back shuts the menu, then the sheet, then the case; Forward and a reload return', async () => {
    await button('File').tap()
    await button('Menu').tap()
    await expectFits(button('Start over'))
    await page.goBack()
    await expect(dialog).toBeHidden()
    await expect(button('File')).toHaveAttribute('aria-expanded', 'true')
    await page.goBack()
    await expect(button('File')).toHaveAttribute('aria-expanded', 'false')
    await page.goBack()
    await expectFits(button(/^Continue/))
    await page.goForward()
    await expectScreen('case')
    await page.reload()
    await expect(facts).toHaveAttribute('data-room', '20')
  })

  await test.step('the odds and a hint fit, and a crooked shot waits for Fire', async () => {
    await button('Notebook').tap()
    await expectFits(page.getByRole('region', { name: 'Notebook' }))
    await button('Hint').tap()
    await expectFits(button('Why?'))
    await button('Draw').tap()
    await expect(button('Holster')).toBeVisible()
    await page.goBack()
    await expect(button('Draw')).toBeVisible()
    await tapUntil(button('Draw'), button('Holster'))
    const path = page.getByRole('status', { name: 'Aim' }).locator('b')
    await button('Aim at 13').tap()
    await expect(path).toHaveText(['13'])
    await expectFits(button('Fire'))
    await tapUntil(plate(9), path.getByText('9', { exact: true }))
    expect(await path.count()).toBeGreaterThan(2)
    await expect(facts).not.toHaveAttribute('data-outcome')
    await button('Fire').tap()
    await expect(facts).toHaveAttribute('data-outcome', 'won')
    await expectFits(button('Today’s case'))
  })

  await test.step('the debrief, the replay and the story', async () => {
    await tapUntil(button('Debrief'), button('Review the case'))
    await expectFits(button('Review the case'))
    await button('Review the case').tap()
    await expectFits(button('Next turn'))
    await page.evaluate(() => history.go(-2))
    await tapUntil(button('Begin the story'), button('Take the files'))
    await expectFits(dialog)
    await page.goBack()
    await expectFits(button('Open the file'))
  })

  await test.step('a cold case’s debrief, the archive and the statistics', async () => {
    await ask('case:new', { rules: 'cold', grade: 1, seed: 'thumb' })
    await ask('case:do', { do: 'give-up', confirmed: true })
    await visit('Archive', button('Statistics'))
    await expectFits(page.getByRole('list', { name: 'Cases' }))
    await button('Debrief case 2').tap()
    await expectFits(page.getByRole('region', { name: 'Breakthroughs' }))
    await page.reload()
    await expectScreen('debrief')
    await button('Back').tap()
    await button('Statistics').tap()
    await expectFits(page.getByRole('table'))
    await expect(page.getByText('Matches')).toHaveCount(0)
    await page.reload()
    await expectScreen('statistics')
  })

  await test.step('the title’s dialogs', async () => {
    await visit('Title screen', button('Calendar'))
    await expect(button('Play together')).toHaveCount(0)
    for (const [way, shown] of [
      ['Calendar', button('Take the case')],
      ['Cold case', page.getByRole('radio', { name: 'Chief' })],
      ['Open', page.getByRole('textbox')],
      ['Help', page.getByRole('heading', { name: 'Touch' })],
      ['Settings', button('Done')],
    ]) {
      await tapUntil(button(way), dialog)
      await expectFits(shown)
      await page.goBack()
      await expect(dialog).toBeHidden()
    }
    await tapUntil(button('Settings'), button('Credits'))
    await button('Credits').tap()
    await expectFits(page.getByText('Gregory Yob'))
    await page.goBack()
    await expect(dialog).toBeHidden()
    await page.goBack()
    expect(page.url(), 'Back from the title leaves').toBe('about:blank')
  })
})
