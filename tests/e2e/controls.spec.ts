import { expect } from '@playwright/test'
import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { ClassicAttempt } from '../../src-shared/games/classic/attempt'
import { dealCase, solvedCase } from '../support/solved-case'
import { test, type Game } from '../support/window'

// He starts in 17, and after 16, 15, 14 and 2 a second step through the same door is his last.
const DOUBLE_STEP = 'WN-101AC-YWMCZ-VH0VK-Z9TAM'
// He starts in 8, between the Wumpus in 7 and a rotten floor in 9.
const HELLO = dealCase({ seed: 'hello' }).code
const settings = { flatMap: true, motion: 'reduced' }

const button = ({ page }: Game, name: string | RegExp) => page.getByRole('button', { name, exact: true })
const plate = ({ page }: Game, room: number) => page.locator(`[data-map-room="${room}"]`)
const aim = ({ page }: Game) => page.getByRole('status', { name: 'Aim' })
const assisted = ({ page }: Game) => page.getByText('Assisted', { exact: true })
const expectIn = ({ facts }: Game, room: number) => expect(facts).toHaveAttribute('data-room', String(room))
const expectWon = ({ facts }: Game) => expect(facts).toHaveAttribute('data-outcome', 'won')

/** Lines are taken in order, so by the time that this one is answered, all that came before has been done. */
async function finishInput(game: Game) {
  const answers = game.caseFile.getByText(/^WN-/)
  const before = await answers.count()
  await game.type('code')
  await expect(answers).toHaveCount(before + 1)
}

async function begin(game: Game, code: string) {
  await finishInput(game)
  await game.type(code)
  await expect(game.caseFile.getByText(/^WN-/)).toHaveCount(0)
}

test('what was meant as a shot is one, and one gesture is one action', async ({ launch }) => {
  const game = await launch({ args: [HELLO], settings })
  const { page } = game

  const shots = {
    'a Shift-click on the map': () => plate(game, 7).click({ modifiers: ['Shift'] }),
    'a room typed with the revolver drawn': () => page.keyboard.type(' 7\n\n'),
    async 'a path laid after a room was left in the box'() {
      await page.keyboard.type('9')
      await button(game, 'Draw').click()
      await plate(game, 7).click()
      await game.press('Enter')
    },
    async 'a path laid after a click in the rail'() {
      await button(game, 'Mute the sound').click()
      await button(game, 'New case').click()
      await button(game, 'Close').click()
      await game.press('Space')
      await plate(game, 7).click()
      await game.press('Enter')
      await expect(button(game, 'Turn the sound on')).toBeVisible()
    },
    async 'double clicks on Draw, the room and Fire'() {
      await button(game, 'Draw').dblclick()
      await plate(game, 7).dblclick()
      await button(game, 'Fire').dblclick({ delay: 50 })
      await finishInput(game)
      await expect(assisted(game)).toBeHidden()
    },
  }
  for (const [name, shoot] of Object.entries(shots)) {
    await test.step(name, async () => {
      await expect(game.command).toBeFocused()
      await shoot()
      await expectWon(game)
      await begin(game, HELLO)
    })
  }

  await test.step('a double click on a door walks one room', async () => {
    await begin(game, DOUBLE_STEP)
    for (const room of [16, 15, 14, 2]) await button(game, `Walk to ${room}`).click()
    await button(game, 'Walk to 3').dblclick({ delay: 50 })
    await finishInput(game)
    await expectIn(game, 3)
  })

  await test.step('a double click on a hint shows its last step, and does not play it', async () => {
    await game.press('Period')
    await button(game, 'Why?').click()
    await button(game, 'What should I do?').dblclick({ delay: 50 })
    await finishInput(game)
    await expect(page.getByRole('note', { name: 'step 3' })).toBeVisible()
    await expectIn(game, 3)
  })

  await test.step('Draw, Esc and a typed word each stop the watched detective', async () => {
    const atWork = page.getByRole('note', { name: 'The detective at work' })
    await begin(game, DOUBLE_STEP)
    for (const stop of ['stop\n', 'Escape', 'Space']) {
      await game.press('Quote')
      await expect(atWork).toBeVisible()
      await (stop.endsWith('\n') ? page.keyboard.type(stop) : game.press(stop))
      await expect(atWork).toBeHidden()
    }
    await expect(aim(game)).toContainText('Revolver drawn')
  })
})

test('ordinary keys play, leave typed lines alone, and can be rebound', async ({ launch }) => {
  const game = await launch({ args: [DOUBLE_STEP], settings })
  const { page } = game
  const centreOf = async (room: number) => {
    const { x, y, width, height } = await plate(game, room).boundingBox()
    return { x: x + width / 2, y: y + height / 2 }
  }

  await expect(plate(game, 17)).toBeVisible()

  await test.step('the arrows take the exits that lie that way', async () => {
    const reached = {}
    for (const key of ['ArrowLeft', 'ArrowRight', 'ArrowDown']) {
      await game.press('Space', key)
      const room = Number(await aim(game).locator('b').textContent())
      await game.press('Escape')
      await expect(aim(game)).toBeEmpty()
      reached[key] = { room, ...(await centreOf(room)) }
    }
    expect(new Set(Object.values(reached).map(({ room }) => room)).size).toBe(3)
    expect(reached.ArrowLeft.x).toBeLessThan(reached.ArrowRight.x)
    await game.press('ArrowLeft')
    await expectIn(game, reached.ArrowLeft.room)
    await game.press('Shift+ArrowDown')
    await expect(game.facts).toContainText('Rounds: 4')
    await begin(game, DOUBLE_STEP)
  })

  await test.step('in a line, and in the lines recalled, they only edit', async () => {
    await page.keyboard.type('s 16, 15./')
    await game.press('ArrowLeft', 'Backspace', 'ArrowDown', 'ArrowRight')
    await expect(game.command).toHaveValue('s 16, 15/')
    await game.press('Escape', 'ArrowUp', 'ArrowUp', 'ArrowDown', 'ArrowDown', 'ArrowDown')
    await expect(game.command).toHaveValue(DOUBLE_STEP)
    await finishInput(game)
    await expectIn(game, 17)
    await expect(assisted(game)).toBeHidden()
  })

  await test.step('the menu’s shortcuts work, and the line takes letters after each dialog', async () => {
    for (const [shortcut, name] of [
      ['ctrl+comma', 'Settings'],
      ['ctrl+k', 'Enter a code'],
      ['ctrl+n', 'New case'],
    ]) {
      await game.pressAtX(shortcut)
      await page.getByRole('dialog', { name }).getByRole('textbox').click()
      await game.pressAtX('Escape')
      await expect(game.command).toBeFocused()
      await game.pressAtX('m', 'a', 'p')
      await expect(game.command).toHaveValue('map')
      await game.press('Escape')
    }
  })

  await test.step('Settings refuses a clash, rebinds, and resets', async () => {
    const stored = () => JSON.parse(readFileSync(join(game.dataDir, 'settings.json'), 'utf8'))
    const dialog = page.getByRole('dialog', { name: 'Settings' })
    await game.menu('settings')
    await button(game, 'Draw or holster: Space').click()
    await game.press('Quote')
    await expect(dialog).toContainText('taken by “Watch the detective”')
    await game.press('s')
    await expect(dialog).toContainText('begin typed lines')
    await game.press('Minus')
    await expect.poll(stored).toMatchObject({ version: 1, keys: { draw: 'Minus' } })
    await game.press('Escape')
    await expect(button(game, 'Draw').locator('kbd')).toHaveText('-')
    await game.press('Minus')
    await expect(aim(game)).toContainText('Revolver drawn')
    await game.press('F5', 'Space')
    await expect(aim(game)).toBeEmpty()

    await game.menu('settings')
    await button(game, 'Reset the keys').click()
    await expect(button(game, 'Draw or holster: Space')).toBeVisible()
    await button(game, 'Done').click()
  })

  await test.step('a dropped case is shown, and its debrief’s commands mean that case', async () => {
    const other = solvedCase({ seed: 'wet pavement', fair: true })
    const attempt = ClassicAttempt.begin(other.work.stateAt(0), { id: 'test-00000001', now: 0 })
    for (const action of other.work.actions) attempt.act(action, 0)
    const file = join(game.dataDir, 'dropped.json')
    writeFileSync(file, JSON.stringify(attempt.record))
    const browser = await page.context().newCDPSession(page)
    const data = { items: [], files: [file], dragOperationsMask: 1 }
    for (const type of ['dragEnter', 'dragOver', 'drop'] as const)
      await browser.send('Input.dispatchDragEvent', { type, x: 400, y: 300, data })
    await button(game, 'Debrief').click()
    await expect(button(game, /^Turn 8 Fired/)).toBeVisible()
    await expect(button(game, 'Next case')).toBeVisible()
    await game.pressAtX('ctrl+shift+c')
    await expect.poll(() => game.app.evaluate(({ clipboard }) => clipboard.readText())).toBe(other.code)
    await game.pressAtX('ctrl+r')
    await expect(page.locator('[data-case-code]')).toHaveText(other.code)
  })

  await test.step('help that would cost the daily streak asks first', async () => {
    const question = page.getByRole('dialog').filter({ hasText: 'streak' })
    await game.menu('daily-case')
    await expect(page.getByRole('heading', { name: 'Daily case' })).toBeVisible()
    for (const ask of [() => game.menu('notebook'), () => game.type('d'), () => game.press('Period')]) {
      await ask()
      await expect(question).toBeVisible()
      await game.press('Enter')
      await expect(question).toBeHidden()
    }
    await finishInput(game)
    await expect(assisted(game)).toBeHidden()
    await game.press('Period')
    await button(game, 'Take the help').click()
    await expect(assisted(game)).toBeVisible()
  })
})
