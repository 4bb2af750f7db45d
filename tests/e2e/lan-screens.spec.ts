import { expect } from '@playwright/test'
import { exitsFrom } from '../../src-shared/games/wumpi/district'
import { onLoopback } from '../network/peers'
import { button, choose, holdPort, roomOf, test } from '../support/lan-windows'
import { expectPresentable } from '../support/page-checks'

const MARKUP = '<img src=x><b>{name}</b>'
const WIDE = 'W'.repeat(24)

test('with the port taken, the roster and the panel say so, and bots can still be played, with lessons', async ({
  launch,
}) => {
  const { port, release } = await holdPort()
  const game = await launch({ args: onLoopback(port), settings: { taught: [], flatMap: true } })
  const { page } = game
  await expect(game.roster).toContainText(String(port))
  await button(game, 'Help me connect').click()
  await expect(page.getByRole('heading', { name: 'The port is taken' })).toBeVisible()
  await page.keyboard.press('Escape')

  await choose(game, 'Last one standing', 'Against bots')
  await expect(page.getByRole('note')).toBeVisible()
  await expect(game.roster.getByRole('listitem')).toHaveCount(4)
  await expect(game.facts).toHaveAttribute('data-phase', 'playing')
  await game.type('rest')
  await expect(page.getByRole('alert').filter({ hasText: /rest/ })).toBeVisible()
  await game.type('look')
  await expect(game.caseFile).toContainText(/Room \d+\. Exits .* Energy \d+/)
  await game.type('map')
  await expect(game.caseFile).toContainText(/\d; visited/)
  await button(game, 'Stop the lessons').click()
  await expect(page.getByRole('note')).toBeHidden()
  await release()
})

test('the panel copies its report, refuses a bad address, and makes a game private', async ({ lan }) => {
  await lan.peer(WIDE, 'wumpus')
  const game = await lan.window({})
  const { page } = game
  await expect(game.roster).toContainText(WIDE)
  await game.menu('diagnostics')
  await expect(page.getByRole('row', { name: WIDE })).toContainText('%')

  await page.getByRole('textbox', { name: 'A friend’s address' }).fill('127.0.0.1:99999')
  await page.keyboard.press('Enter')
  await expect(page.getByRole('status').filter({ hasText: /port/ })).toBeVisible()
  await expectPresentable(game)
  await button(game, 'Copy the report').click()
  await expect.poll(() => game.app.evaluate(({ clipboard }) => clipboard.readText())).toContain(WIDE)

  await page.getByLabel('Passphrase').fill('swordfish')
  await page.keyboard.press('Enter')
  await expect(page.getByRole('heading', { name: 'Another passphrase' })).toBeVisible()
  await expect(game.roster).not.toContainText(WIDE)
  await button(game, 'Go public').click()
  await expect(game.roster).toContainText(WIDE)
})

test('every screen of a match is accessible and tidy, and hostile names stay text', async ({ lan }) => {
  test.slow()
  const boss = await lan.peer(MARKUP, 'wumpus')
  const other = await lan.peer(WIDE, 'human')
  const game = await lan.window({ name: WIDE, taught: [], motion: 'reduced' })
  const { page } = game

  await test.step('the lobby and the instructions', async () => {
    await boss.ask({ do: 'open', pace: 'fast' })
    await button(game, 'Play together').first().click()
    await expect(page.getByRole('group', { name: 'Open tables' })).toContainText(MARKUP)
    await expectPresentable(game)
    await button(game, 'How to play last one standing').click()
    await expect(page.getByRole('dialog')).toContainText('As a mob boss')
    await expectPresentable(game)
    await page.keyboard.press('Escape')
  })

  await test.step('watching', async () => {
    await other.join()
    for (const peer of [boss, other]) await peer.ask({ do: 'ready' })
    await button(game, /^Watch the table/)
      .first()
      .click()
    await expect(game.facts).toContainText('Watching')
    await expectPresentable(game)
    for (const peer of [other, boss]) await peer.ask({ do: 'leave' })
    await button(game, 'Leave').click()
  })

  await test.step('a full table', async () => {
    await expect.poll(() => other.state.roster.some(({ table }) => table)).toBe(false)
    await choose(game, 'Last one standing')
    for (const peer of [boss, other]) await peer.join()
    const seats = page.getByRole('list', { name: 'Seats' }).getByRole('listitem')
    for (let seated = 3; seated < 8; seated++) {
      await expect(seats).toHaveCount(seated)
      await button(game, 'Add a detective bot').click()
    }
    await expect(button(game, 'Add a mob boss bot')).toBeDisabled()
    await expectPresentable(game)
    for (let seated = 8; seated > 3; seated--) {
      await expect(seats).toHaveCount(seated)
      await button(game, /^Remove /)
        .last()
        .click()
    }
    await expect(seats).toHaveCount(3)
  })

  await test.step('in play, aiming', async () => {
    for (const peer of [boss, other]) await peer.ask({ do: 'ready' })
    await button(game, 'Ready').click()
    await expect(game.facts).toHaveAttribute('data-phase', 'playing')
    await boss.ask({ do: 'rest' })
    await other.ask({ do: 'leave' })
    await expect(page.getByRole('region', { name: 'Obituaries' })).toContainText(WIDE)
    await expectPresentable(game)
    for (const key of ['F5', 'F1', 'F2']) await page.keyboard.press(key)
    await expect(page.getByRole('status', { name: 'Aim' })).toContainText(/costs \d+/)
    await expectPresentable(game)
    await page.keyboard.press('Escape')
    // A step, by mouse, also keeps boredom off. No rotten floor lies beside the starting room.
    const [next] = exitsFrom(await roomOf(game))
    await page.locator(`[data-map-room="${next}"]`).click({ force: true })
    await expect(game.facts).toHaveAttribute('data-room', String(next))
  })

  await test.step('a provisional result, which becomes final', async () => {
    // Windows cannot stop a process and let it go on.
    if (process.platform === 'win32') return void (await boss.ask({ do: 'leave' }))
    boss.child.kill('SIGSTOP')
    await expect(game.roster).toContainText('out of contact')
    await expect(game.facts).toHaveAttribute('data-outcome', 'provisional')
    await expect(game.facts).toContainText('You win, provisionally')
    await expect(page.getByRole('group', { name: 'Energy over time' })).toContainText('counted out')
    await expectPresentable(game)
    // It has slept too long to play on, and says so as it wakes.
    boss.child.kill('SIGCONT')
    await expect(game.facts).toHaveAttribute('data-outcome', 'won')
  })

  await expect(game.facts).toContainText(MARKUP)
  await expect(game.caseFile).toContainText(MARKUP)
  await expect(page.locator('img[src="x"], b:text-is("{name}")')).toHaveCount(0)
  await expectPresentable(game)
})

test('a mob boss’s screen is accessible and tidy', async ({ lan }) => {
  const other = await lan.peer('Vera', 'wumpus')
  const game = await lan.window({ species: 'wumpus', motion: 'reduced' })
  await choose(game, 'Last one standing')
  await other.join()
  await other.ask({ do: 'ready' })
  await button(game, 'Ready').click()
  await expect(game.facts).toHaveAttribute('data-phase', 'playing')
  await game.type('rest')
  await expect(game.facts).toContainText(/resting/i)
  await expectPresentable(game)
})
