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

const willDo = ({ page }: Game) => page.getByRole('status', { name: 'Enter will' })

const ON_LINUX = process.platform === 'linux'
/** Only an X server can be made to press a menu's shortcut. */
const useShortcut = (game: Game, keys: string, item: string) =>
  ON_LINUX ? game.pressAtX(keys) : game.menu(item)

/** Lines are taken in order, so by the time that this one is answered, all that came before has been done. */
async function finishInput(game: Game) {
  const answers = game.caseFile.getByText(/^WN-/)
  const before = await answers.count()
  await game.type('code')
  await expect(answers).toHaveCount(before + 1)
  await game.press('Escape')
}

/** From its first turn, with the line closed. */
async function begin(game: Game, code: string) {
  await finishInput(game)
  await game.page.evaluate(async (code) => {
    await window.noir.ask('case:new', { case: code })
    await window.noir.ask('case:do', { do: 'replay', confirmed: true })
  }, code)
  await expect(game.caseFile.getByText(/^WN-/)).toHaveCount(0)
}

test('what was meant as a shot is one, and one gesture is one action', async ({ launch }) => {
  const game = await launch({ args: [HELLO], settings })
  const { page } = game

  const shots = {
    'a Shift-click on the map': () => plate(game, 7).click({ modifiers: ['Shift'] }),
    'a room typed with the revolver drawn': () => page.keyboard.type(' 7\n\n'),
    async 'a typo that is cleared with Esc'() {
      await page.keyboard.type(' 77\n')
      await expect(game.command).toHaveValue('77')
      await game.press('Escape', '7')
      await expect(willDo(game)).toHaveText(/Aim at 7$/)
      await game.press('Enter')
      await expect(willDo(game)).toHaveText(/Fire at 7$/)
      await game.press('Enter')
    },
    async 'Space in a line that a refusal left open'() {
      await page.keyboard.type('6\n')
      await expect(game.command).toHaveValue('6')
      await page.keyboard.type(' 7')
      await expect(willDo(game)).toHaveText(/Aim at 7$/)
      await game.press('Enter', 'Enter')
    },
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
      await expect(game.command).not.toBeFocused()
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
    for (const stop of ['stop', 'Escape', 'Space']) {
      await game.play('Quote')
      await expect(atWork).toBeVisible()
      await (stop === 'stop' ? game.type(stop) : game.press(stop))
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
    await page.keyboard.type('\ns 16, 15')
    await expect(willDo(game)).toHaveText(/Fire through 16 at 15$/)
    await page.keyboard.type('./')
    await game.press('ArrowLeft', 'Backspace', 'ArrowDown', 'ArrowRight')
    await expect(game.command).toHaveValue('s 16, 15/')
    await game.press('Escape', 'Enter', 'ArrowUp', 'ArrowDown', 'ArrowDown', 'ArrowUp')
    await expect(game.command).toHaveValue('code')
    await finishInput(game)
    await expectIn(game, 17)
    await expect(assisted(game)).toBeHidden()
  })

  await test.step('the menu’s shortcuts work, and the line takes letters after each dialog', async () => {
    for (const [shortcut, item, name] of [
      ['ctrl+comma', 'settings', 'Settings'],
      ['ctrl+k', 'enter-code', 'Open'],
      ['ctrl+n', 'new-case', 'New case'],
    ]) {
      await game.press('Enter')
      await useShortcut(game, shortcut, item)
      await page.getByRole('dialog', { name }).getByRole('textbox').click()
      await game.press('Escape')
      await expect(game.command).toBeFocused()
      await (ON_LINUX ? game.pressAtX('m', 'a', 'p') : page.keyboard.type('map'))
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
    await game.press('5')
    await expect(dialog).toContainText('A digit opens')
    await game.press('a')
    await button(game, 'Take the left exit: ←').click()
    await game.press('Shift+Digit8')
    await expect.poll(stored).toMatchObject({ version: 1, keys: { draw: 'KeyA', 'exit-left': '*' } })
    await game.press('Escape')
    await expect(button(game, 'Draw').locator('kbd')).toHaveText('A')
    await expect(game.facts.locator('[data-key="*"]')).toBeAttached()
    await game.press('a', 'Shift+Digit8')
    await expect(aim(game).locator('b')).toHaveCount(1)
    await game.press('F5', 'Space')
    await expect(aim(game)).toBeEmpty()
    await expect(game.facts).toContainText('Rounds: 5')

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
    await game.drop({ file })
    await page.getByRole('checkbox', { name: 'Show the truth' }).click()
    const turn = page.getByRole('slider', { name: 'Turn' })
    await game.press('ArrowRight', 'ArrowRight', 'ArrowLeft')
    await expect(turn).toHaveValue('1')
    await button(game, 'Debrief').click()
    await expect(button(game, /^Turn 8 Fired/)).toBeVisible()
    await expect(button(game, 'Next case')).toBeVisible()
    await useShortcut(game, 'ctrl+shift+c', 'copy-code')
    await expect.poll(() => game.app.evaluate(({ clipboard }) => clipboard.readText())).toBe(other.code)
    await useShortcut(game, 'ctrl+r', 'replay-case')
    await expect(page.locator('[data-case-code]')).toHaveText(other.code)
  })

  await test.step('help that would cost the daily streak asks first', async () => {
    const question = page.getByRole('dialog').filter({ hasText: 'streak' })
    await game.menu('daily-case')
    await expect(page.getByRole('heading', { name: 'Daily case' })).toBeVisible()
    for (const ask of [() => game.menu('notebook'), () => game.type('d'), () => game.play('Period')]) {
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

test('in a cold case no single key or click fires, and keys keep their meaning', async ({ launch }) => {
  const game = await launch({ args: ['WN-20F2V-AZK7R-KNSXF'], settings })
  const { page } = game
  const start = await game.facts.getAttribute('data-room')
  const door = game.facts.getByRole('button').first()
  const dark = page.locator('[data-plan-room="13"]')
  const expectNothingHappened = async () => {
    await finishInput(game)
    await expect(game.facts).not.toHaveAttribute('data-outcome')
    await expect(game.facts).toHaveAttribute('data-room', start)
  }
  await expect(dark).toBeVisible()

  await test.step('Shift only aims', async () => {
    for (const shift of [() => game.press('Shift+ArrowLeft'), () => door.click({ modifiers: ['Shift'] })]) {
      await shift()
      await expect(aim(game).locator('b')).toHaveCount(1)
      await shift()
      await expectNothingHappened()
      await game.press('Escape')
      await expect(aim(game)).toBeEmpty()
    }
  })

  await test.step('drawing, holstering and typing leave the arrows to the plan', async () => {
    await page.locator(`[data-plan-room="${start}"]`).focus()
    await game.press('Space')
    await expect(aim(game)).not.toBeEmpty()
    await game.press('Escape', '5', 'Escape', 'ArrowLeft', 'ArrowDown', 'ArrowRight')
    await expect(page.locator('[data-plan-room]:focus')).toHaveCount(1)
    await expectNothingHappened()
  })

  await test.step('letters mark the room under the pointer only while the line is closed', async () => {
    const unmarked = await dark.getAttribute('aria-label')
    await game.press('Enter')
    await dark.hover()
    await page.keyboard.type('fire 13')
    await expect(game.command).toHaveValue('fire 13')
    await game.command.fill('13 floor')
    await expect(willDo(game)).toHaveText(/Mark 13$/)
    await expectNothingHappened()
    await expect(dark).toHaveAttribute('aria-label', unmarked)

    const keyboard = await page.context().newCDPSession(page)
    const pressInRussian = (code: string, key: string, modifiers = 0) =>
      keyboard.send('Input.dispatchKeyEvent', { type: 'rawKeyDown', code, key, modifiers })
    await dark.hover({ position: { x: 9, y: 9 } })
    await pressInRussian('KeyF', 'а')
    await expect(dark).not.toHaveAttribute('aria-label', unmarked)
    await pressInRussian('KeyZ', 'я', 2)
    await expect(dark).toHaveAttribute('aria-label', unmarked)
  })

  await test.step('a letter marks the room that was pointed at last, by the pointer or the keys', async () => {
    const unmarked = await dark.getAttribute('aria-label')
    await page.locator(`[data-plan-room="${start}"]`).focus()
    await dark.hover()
    await game.press('f')
    await expect(dark).not.toHaveAttribute('aria-label', unmarked)
    await page.locator(`[data-plan-room="${start}"]`).hover()
    await dark.focus()
    await game.press('f')
    await expect(dark).toHaveAttribute('aria-label', unmarked)
    await page.locator('main').focus()
  })

  await test.step('a hint’s shot is only aimed', async () => {
    const note = page.getByRole('note')
    await expect(async () => {
      await game.press('Period', 'Period', 'Period')
      await note.getByRole('button', { name: /^(Do it|Mark it|Take aim)/ }).press('Enter')
      await finishInput(game)
      await expect(aim(game)).not.toBeEmpty({ timeout: 1 })
    }).toPass({ intervals: [0], timeout: 90_000 })
    await expect(game.facts).not.toHaveAttribute('data-outcome')
    await game.press('Enter')
    await expectWon(game)
  })
})
