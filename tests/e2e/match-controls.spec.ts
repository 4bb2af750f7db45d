import { expect } from '@playwright/test'
import { button, roomOf, test } from '../support/lan-windows'
import { expectAccessible, expectPresentable } from '../support/page-checks'
import { wayBetween } from '../support/ways'

test('nothing loses a table or a match unasked, and the countdown and a death are accessible', async ({
  lan,
}) => {
  const [boss, other] = await Promise.all([lan.peer('Vera', 'wumpus'), lan.peer('Kit', 'wumpus')])
  const game = await lan.window({ motion: 'reduced' })
  const { page } = game
  const card = page.getByRole('region', { name: 'Last one standing' })
  const question = page.getByRole('dialog', { name: 'Walk out?' })

  await test.step('leaving asks before it closes a table on the others', async () => {
    await button(game, 'Play together').first().click()
    await card.getByRole('button', { name: 'Open a table' }).dblclick({ delay: 50 })
    for (const peer of [boss, other]) await peer.join()
    await expect(page.getByRole('list', { name: 'Seats' })).toContainText('Kit')
    await button(game, 'Leave the table').click()
    await expect(question).toContainText('closes on the others')
    await button(game, 'Stay').click()
  })

  await test.step('the countdown', async () => {
    // axe may take longer than the countdown, so the page is told nothing more until it is done.
    await game.app.evaluate(({ BrowserWindow }) => {
      const { webContents } = BrowserWindow.getAllWindows()[0]
      const send = webContents.send.bind(webContents)
      let held = false
      webContents.send = (channel, value) => {
        if (!held) send(channel, value)
        held ||= JSON.stringify(value).includes('"countdown"')
      }
      globalThis.release = () => (webContents.send = send)
    })
    await button(game, 'Ready').click()
    for (const peer of [boss, other]) await peer.ask({ do: 'ready' })
    await expect(game.facts).toHaveAttribute('data-phase', 'countdown')
    await expectAccessible(page)
    await game.app.evaluate(() => void globalThis.release())
    await expect(game.facts).toHaveAttribute('data-phase', 'playing')
  })

  await test.step('unticking “Look for players” asks first', async () => {
    const looking = page.getByRole('checkbox', { name: 'Look for players' })
    await game.menu('settings')
    await looking.click()
    await expect(question).toContainText('counts as dying')
    await game.press('Escape')
    await expect(looking).toBeChecked()
    await game.press('Escape', 'Space', 'ArrowLeft')
    await expect(page.getByRole('status', { name: 'Aim' })).toContainText(/costs \d+/)
  })

  await test.step('the buttons that come with a death miss a click that was meant for the revolver', async () => {
    const seen = await page.evaluateHandle(() => ({
      takesAClick: new Promise((resolve) => {
        new MutationObserver(() => {
          const leave = [...document.querySelectorAll('button')].find((each) => each.textContent === 'Leave')
          const box = leave?.getBoundingClientRect()
          if (box) resolve(document.elementFromPoint(box.x + 5, box.y + 5) === leave)
        }).observe(document.body, { childList: true, subtree: true })
      }),
    }))

    for (const room of wayBetween(boss.state.match.me.room, await roomOf(game)))
      await boss.ask({ do: 'move', room })
    expect(await seen.evaluate(({ takesAClick }) => takesAClick)).toBe(false)
    await expect(game.facts).toContainText('You are out')
    await expectPresentable(game)
  })

  await test.step('a double click on Against bots starts one match, with no complaint', async () => {
    await button(game, 'Leave').click()
    await card.getByRole('button', { name: 'Against bots' }).dblclick({ delay: 50 })
    await expect(game.facts).toHaveAttribute('data-phase', 'playing')
    await expect(page.getByRole('status', { name: 'Notices' })).toBeEmpty()
  })
})
