import { expect } from '@playwright/test'
import { button, choose, exitKey, roomOf, test, walk } from '../support/lan-windows'
import { wayBetween } from '../support/ways'

const playing = (...games) =>
  Promise.all(games.map(({ facts }) => expect(facts).toHaveAttribute('data-phase', 'playing')))

test('two windows find each other, share a case, and play a match and a rematch', async ({ lan }) => {
  const [sam, sal] = await Promise.all([
    lan.window({ name: 'Sam' }, '--seed', 'rainy tuesday'),
    lan.window({ name: 'Sal', species: 'wumpus', motion: 'full' }),
  ])
  await expect(sam.roster).toContainText(/Sal@/)
  await expect(sal.roster).toContainText(/Sam@.*on a solo case/)

  await button(sal, /^Play this case/).click()
  await expect(sam.roster).toContainText('The same case as yours')
  const caseRoom = await roomOf(sam)
  expect(await roomOf(sal)).toBe(caseRoom)

  await choose(sam, 'Last one standing')
  await sam.page.getByRole('radio', { name: 'Fast' }).click()
  await button(sal, /^Join the table of Sam@/).click()
  await expect(sal.page.getByText('fast pace')).toBeVisible()
  await expect(button(sal, 'Ready')).toBeFocused()
  await sal.page.keyboard.press('Enter')
  await expect(sam.page.getByText('Waiting for you.')).toBeVisible()
  await button(sam, 'Ready').click()

  await test.step('the boss eats the detective', async () => {
    await playing(sam, sal)
    await walk(sal, wayBetween(await roomOf(sal), await roomOf(sam)))
    await expect(sal.facts).toHaveAttribute('data-outcome', 'won')
    await expect(sam.facts).toHaveAttribute('data-outcome', 'lost')
    await expect(sam.caseFile).toContainText(/eaten|The door opens/i)
    await expect(sal.caseFile).toContainText(/Sam.*You gain \d+/)
    for (const { roster, page } of [sam, sal]) {
      await expect(roster).toContainText(/Sam@.*eaten by Sal/)
      await expect(page.getByRole('region', { name: 'Obituaries' })).toContainText(/Sam, detective\..*Sal/)
      const lanes = page.getByRole('group', { name: 'Energy over time' }).getByRole('listitem')
      await expect(lanes).toContainText([/Sal.*1 win/, /Sam.*eaten by Sal.*Began with \d+/])
    }
  })

  await test.step('in the rematch the detective shoots the boss', async () => {
    await button(sam, 'Rematch').click()
    await sal.type('rematch')
    await playing(sam, sal)
    const room = await roomOf(sam)
    const way = wayBetween(await roomOf(sal), room).slice(0, -1)
    await sam.page.keyboard.press('Shift+F1')
    await expect(sam.page.getByRole('alert').filter({ hasText: /smell/ })).toBeVisible()
    await walk(sal, way)
    await expect(sam.facts).toContainText('Mob boss next door')
    await sam.page.keyboard.press(`Shift+${exitKey(room, way.at(-1))}`)
    await expect(sam.facts).toHaveAttribute('data-outcome', 'won')
    await expect(sal.roster).toContainText(/Sal@.*shot by Sam/)
    await button(sal, 'Seats').click()
    await expect(sal.page.getByRole('img', { name: '1 win' })).toHaveCount(2)
  })

  await button(sam, 'Your case').click()
  await expect(sam.facts).toHaveAttribute('data-room', String(caseRoom))
  await button(sam, 'Back to the table').click()
  await button(sam, 'Leave').click()
  await expect(button(sal, 'Add a detective bot')).toBeVisible()
  await sal.close()
  await expect(sam.roster).toContainText('Listening')
})

test('a match with a `peer` goes on through a crash of the page, and while the window is hidden', async ({
  lan,
}) => {
  const peer = await lan.peer('Kit', 'human')
  const sal = await lan.window({ name: 'Sal', species: 'wumpus' })
  await choose(sal, 'Last one standing')
  await peer.join()
  await peer.ask({ do: 'ready' })
  await sal.page.getByRole('radio', { name: 'Fast' }).click()
  await button(sal, 'Ready').click()
  await playing(sal)
  await expect.poll(() => peer.state.match.me).not.toBeNull()
  const start = await roomOf(sal)

  // Playwright cannot follow a page through a crash, so from here the page is reached through main.
  const inPage = (script: string) =>
    sal.app.evaluate(
      ({ BrowserWindow }, script) => BrowserWindow.getAllWindows()[0].webContents.executeJavaScript(script),
      script,
    )
  const fact = (name: string) => inPage(`document.querySelector('[aria-label=Facts]')?.dataset.${name}`)
  let back = false
  const crash = sal.app
    .evaluate(async ({ BrowserWindow }) => {
      const [window] = BrowserWindow.getAllWindows()
      const reloaded = new Promise((resolve) => window.webContents.once('did-finish-load', resolve))
      process.kill(window.webContents.getOSProcessId(), 'SIGKILL')
      await reloaded
      window.hide()
    })
    .finally(() => (back = true))
  // The detective paces up and down, so as not to die of boredom on a slow machine.
  const { room: home, exits } = peer.state.match.me
  while (!back) for (const room of [exits[0], home]) await peer.ask({ do: 'move', room })
  await crash
  await expect.poll(() => fact('room')).toBe(String(start))

  let room = start
  for (const next of wayBetween(start, home)) {
    await expect.poll(() => fact('room'), { intervals: [100] }).toBe(String(room))
    await inPage(`dispatchEvent(new KeyboardEvent('keydown', { key: '${exitKey(room, next)}' }))`)
    room = next
  }
  await expect.poll(() => fact('outcome')).toBe('won')
  await expect.poll(() => peer.state.match.result).toEqual({ winner: peer.state.roster[0].id, final: true })
  expect(peer.state.match.players.find(({ id }) => id === peer.state.id)).toMatchObject({ cause: 'eaten' })
})
