import { expect } from '@playwright/test'
import { boughtCopOf, districtOf } from '@shared/games/cold/cold-case'
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { provedActions } from '../support/cold-play'
import { coldCaseOf, pencil, planFaults, planRoom, walkByClicks } from '../support/cold-window'
import { expectPresentable } from '../support/page-checks'
import { test } from '../support/window'
import { writeColdCaseFile } from '../support/write-cold-case'

const button = ({ page }, name) => page.getByRole('button', { name })
const roomsIn = (locator) =>
  locator.evaluateAll((rooms) => rooms.map(({ dataset }) => Number(dataset.planRoom)))
const ascending = (rooms) => rooms.toSorted((a, b) => a - b)

test('a case of 48 rooms is worked out, shot and debriefed with the mouse', async ({ launch }) => {
  test.slow()
  const seed = Array.from({ length: 40 }, (_, i) => `w${i}`).find(
    (seed) => districtOf(coldCaseOf(seed, 4)).cave.length === 48,
  )
  const coldCase = coldCaseOf(seed, 4)
  const actions = provedActions(coldCase)
  const moves = actions.slice(0, -1)
  const visited = new Set([coldCase.start, ...moves.map(({ room }) => room)])
  const game = await launch({
    args: ['--rules', 'cold', '--grade', '4', '--seed', seed],
    size: [1280, 760],
    settings: { motion: 'reduced' },
  })
  const { page } = game
  const totals = page.getByRole('group', { name: 'Totals' })
  const { cave } = districtOf(coldCase)
  const placesOfRooms = () =>
    page.locator('[data-plan-room]').evaluateAll((rooms) => rooms.map((room) => room.style.cssText))
  await expect(page.locator('[data-plan-room]')).toHaveCount(48)

  await test.step('a hint lights its clues, argues, and then acts', async () => {
    const note = page.getByRole('note')
    await button(game, 'Hint').click()
    await expect(note).toContainText('step 1 of 3')
    await expect(page.locator('[data-plan-room].argument')).toHaveCount(0)
    await game.press('Period')
    await expect(page.locator('[data-plan-room].argument').first()).toBeVisible()
    await game.press('Period')
    await expect(note).toContainText(/Walk to|Mark it/)
    await button(game, 'Put the hint away').click()
  })

  const placesAtFirst = await placesOfRooms()
  await walkByClicks(game, coldCase.start, moves)

  await test.step('pointing lights a clue’s rooms and a room’s clues, and pins keep them lit', async () => {
    const unvisitedOf = ({ rooms }) => ascending(rooms.filter((room) => !visited.has(room)))
    const [one, other] = coldCase.witnesses.filter(
      (witness) => visited.has(witness.room) && witness.about === 'beat' && unvisitedOf(witness).length > 0,
    )
    const card = ({ room }) => page.locator(`[data-statement="${room}"]`)
    const lit = () => roomsIn(page.locator('[data-lit]'))
    await card(one).hover()
    await expect.poll(lit).toEqual(unvisitedOf(one))
    await expect(page.locator('[data-lit-shape=beat]')).toHaveCount(1)
    for (const witness of [one, other]) await card(witness).getByRole('button').first().click()
    await page.mouse.move(0, 0)
    await expect.poll(lit).toEqual(unvisitedOf({ rooms: [...new Set([...one.rooms, ...other.rooms])] }))
    await button(game, 'Unpin all').click()
    await planRoom(game, one.room).hover()
    await expect(page.locator('[data-statement].related, [data-plan-room] .heard.lit')).toHaveCount(1)
  })

  await test.step('marks count against the totals, show a contradiction, and are undone', async () => {
    const [first, ...others] = coldCase.pits
    await planRoom(game, first).click({ button: 'right' })
    await page.getByRole('menuitemcheckbox', { name: 'Floor', exact: true }).click()
    await expect(totals).toContainText(`${others.length} left of ${coldCase.pits.length}`)
    for (const room of others) await pencil(game, room, 'f')
    await pencil(game, coldCase.wumpus, 'f')
    await expect(totals).toContainText('1 too many')
    await game.press('ControlOrMeta+z')
    await expect(totals).toContainText(`0 left of ${coldCase.pits.length}`)
    await game.press('BracketRight')
    await expect(totals).toContainText('1 too many')
    await button(game, 'Undo a mark').click()
    for (const room of coldCase.bats.slice(1)) await pencil(game, room, 'v')
    await pencil(game, coldCase.bats[0], 'Shift+E')

    const bought = page.locator(`[data-statement="${boughtCopOf(coldCase)}"]`)
    await bought.getByRole('button', { name: 'bought', exact: true }).click()
    await expect(planRoom(game, boughtCopOf(coldCase))).toHaveAccessibleName(/The bought cop/)
    await expect(game.command).toHaveValue('')
  })

  await test.step('the plan has held still, and nothing on it overlaps at any size', async () => {
    expect(await placesOfRooms()).toEqual(placesAtFirst)
    for (const size of [
      [900, 600],
      [900, 600, 2],
      [1280, 760, 2],
      [1280, 760],
    ]) {
      await game.resize(...size)
      await expect.poll(() => page.evaluate(planFaults), { message: size.join() }).toEqual([])
    }
    await expectPresentable(game)
  })

  const room = String(
    moves.findLast(({ room }, at) => moves.findIndex((move) => move.room === room) === at).room,
  )
  await test.step('a marked floor is not entered without asking', async () => {
    const floor = coldCase.pits.find((pit) => cave[pit - 1].some((exit) => visited.has(exit)))
    await planRoom(game, floor).click()
    await button(game, 'Stay out').click()
    await expect(game.facts).toHaveAttribute('data-room', room)
  })

  await test.step('with the revolver drawn every click aims, and only Fire fires', async () => {
    const from = moves.at(-1).room
    if (String(from) !== room) await planRoom(game, from).click()
    await expect(game.facts).toHaveAttribute('data-room', String(from))
    const { path } = actions.at(-1)
    await planRoom(game, path[0]).click({ modifiers: ['Shift'] })
    for (const leg of path.slice(1)) await planRoom(game, leg).click()
    await expect(page.getByRole('status', { name: 'Aim' }).locator('b')).toHaveText(path.map(String))
    await expect(game.facts).toHaveAttribute('data-room', String(from))
    await expect(game.facts).not.toHaveAttribute('data-outcome')
    await button(game, 'Fire').click()
    await expect(game.facts).toHaveAttribute('data-outcome', 'won')
    await expect(page.getByRole('region', { name: 'Result' })).toContainText(/Closed\s*No guess\s*With help/)
  })

  await test.step('the debrief lights the clues of each breakthrough', async () => {
    await button(game, 'Debrief').click()
    const breakthroughs = page.getByRole('region', { name: 'Breakthroughs' }).getByRole('button')
    await expect(breakthroughs.nth(5)).toBeAttached()
    await expect(page.locator('[data-lit-shape]').first()).toBeAttached()
    await expectPresentable(game)
  })
})

test('a small case is worked on the solid, with the trial pencil, and a drag walks nowhere', async ({
  launch,
}) => {
  test.slow()
  const seed = Array.from({ length: 40 }, (_, i) => `w${i}`).find(
    (seed) => districtOf(coldCaseOf(seed, 2)).cave.length === 20,
  )
  const coldCase = coldCaseOf(seed, 2)
  const game = await launch({
    args: ['--rules', 'cold', '--grade', '2', '--seed', seed],
    size: [900, 600],
    settings: { motion: 'reduced' },
  })
  const { page } = game
  await expect(page.locator('[data-map]')).toHaveAttribute('data-map', '3d')
  await expect(page.getByRole('timer')).toBeVisible()
  const [first, ...moves] = provedActions(coldCase).slice(0, -1)

  await test.step('the clock stands still while the window is minimised', async () => {
    const tell = (event) =>
      game.app.evaluate(({ BrowserWindow }, event) => BrowserWindow.getAllWindows()[0].emit(event), event)
    const clock = page.getByRole('timer')
    await tell('minimize')
    await expect(clock).toHaveAttribute('data-stopped')
    await tell('restore')
    await expect(clock).not.toHaveAttribute('data-stopped')
  })

  await test.step('a drag that begins on a room turns the solid', async () => {
    const before = await planRoom(game, first.room).boundingBox()
    await planRoom(game, first.room).hover()
    await page.mouse.down()
    await page.mouse.move(before.x + 90, before.y + 30, { steps: 3 })
    await page.mouse.up()
    await expect.poll(() => planRoom(game, first.room).boundingBox()).not.toEqual(before)
    await expect(game.facts).toHaveAttribute('data-room', String(coldCase.start))
  })

  await test.step('a supposition that breaks a clue is refuted', async () => {
    await button(game, 'Suppose').click()
    for (const room of [coldCase.pits[0], coldCase.pits[1]]) await pencil(game, room, 'w')
    const trial = page.getByRole('group', { name: 'Trial pencil' })
    await expect(trial).toContainText('It breaks a clue')
    await expect(page.locator('.supposed')).toHaveCount(2)
    await expectPresentable(game)
    await button(game, `So ${coldCase.pits[0]} does not hold the Wumpus`).click()
    await expect(trial).toBeHidden()
    await expect(page.locator('[data-holds=wumpus]')).toHaveCount(0)
    await expect(planRoom(game, coldCase.pits[0])).not.toHaveAttribute('data-suspect')
  })

  await test.step('every room stays in sight and clear, with the clues drawn', async () => {
    await walkByClicks(game, coldCase.start, [first, ...moves])
    await expect(page.locator('[data-shape]').first()).toBeAttached()
    await expect(planRoom(game, coldCase.wumpus)).toHaveAccessibleName(/Wumpus|unknown\./)
    await expect(page.locator('[data-plan-room].hidden')).toHaveCount(0)
    await expect.poll(() => page.evaluate(planFaults)).toEqual([])
  })
})

test('the title deals cold cases, and a written one is given up and taken up again by keys alone', async ({
  launch,
}) => {
  test.slow()
  const game = await launch({ size: [1280, 760], settings: { motion: 'full' } })
  const { page } = game
  const stage = page.locator('[data-map]')

  await test.step('a cold case is two keys away', async () => {
    await button(game, 'Cold case').press('Enter')
    await expect(page.getByRole('radio', { name: 'Sergeant' })).toBeChecked()
    await game.press('Enter')
    await expect(page.getByTitle('Grade 2 of 4')).toBeVisible()
  })

  const coldCase = coldCaseOf('fog', 1)
  const { cave } = districtOf(coldCase)
  await test.step('a dropped case file shows its title, briefing and witnesses', async () => {
    const file = join(game.dataDir, 'fog.yaml')
    const witnesses = coldCase.witnesses.map((witness) => ({
      ...witness,
      name: 'Mags',
      words: 'I <b>saw</b>.',
    }))
    writeFileSync(
      file,
      writeColdCaseFile({ ...coldCase, witnesses, title: 'Fog', briefing: 'It was thick.' }),
    )
    await game.drop({ file })
    await expect(page.getByRole('heading', { name: 'Fog' })).toBeVisible()
    await expect(game.caseFile).toContainText('It was thick.')
  })

  await test.step('a small district opens on the solid, and the choice of the plan is remembered', async () => {
    await expect(stage).toHaveAttribute('data-map', '3d')
    await button(game, 'See it in 3D').click()
    await expect(stage).toHaveAttribute('data-map', 'plan')
    await page.reload()
    await expect(stage).toHaveAttribute('data-map', 'plan')
  })

  const moves = provedActions(coldCase).slice(0, -1)
  const floor = coldCase.pits.find((pit) => moves.some(({ room }) => cave[pit - 1].includes(room)))
  await test.step('the plan takes the focus, the arrows, the pencil and Enter', async () => {
    for (const { room } of moves) await game.type(`m ${room}`)
    await expect(game.facts).toHaveAttribute('data-room', String(moves.at(-1).room))
    await expect(page.getByRole('region', { name: 'Statements' })).toContainText('exactly two alleys from 4')
    await expect(game.caseFile).toContainText('I <b>saw</b>.')

    const focused = page.locator('[data-plan-room]:focus')
    while ((await focused.count()) === 0) await game.press('Shift+Tab')
    await expect(planRoom(game, moves.at(-1).room)).toBeFocused()
    const been = new Set()
    for (const key of ['ArrowLeft', 'ArrowUp', 'ArrowRight', 'ArrowDown']) {
      await game.press(key)
      been.add((await roomsIn(focused))[0])
    }
    expect(been.size).toBeGreaterThan(1)
    await expect(game.facts).toHaveAttribute('data-room', String(moves.at(-1).room))

    await planRoom(game, coldCase.wumpus).focus()
    await game.press('w')
    await expect(focused).toHaveAccessibleName(`Room ${coldCase.wumpus}: the Wumpus.`)
    await planRoom(game, floor).focus()
    await game.press('e', 'Enter')
    await expect(game.facts).toHaveAttribute('data-outcome', 'pit')
    await expect(planRoom(game, floor)).toHaveAccessibleName(/a rotten floor, as a slip showed/)
    await expectPresentable(game)
  })

  await test.step('a slip shows no other room, and he carries on, until he gives up', async () => {
    await expect(page.locator('[data-holds=pit]')).toHaveCount(1)
    await game.press('c')
    await expect(game.facts).toHaveAttribute('data-room', String(moves.at(-1).room))
    await expect(game.facts).not.toHaveAttribute('data-outcome')
    await game.type('give up')
    await page.getByRole('dialog').getByRole('button', { name: 'Give up' }).press('Enter')
    await expect(game.facts).toHaveAttribute('data-outcome', 'gave-up')
    await expect(page.locator('[data-holds=pit]')).toHaveCount(coldCase.pits.length)
  })

  await test.step('the debrief has the proof, and that turn again keeps the marks', async () => {
    await game.type('debrief')
    await expect(button(game, 'The proof that was there')).toHaveAttribute('aria-expanded', 'true')
    await button(game, 'That turn again').press('Enter')
    await expect(game.command).toBeVisible()
    await expect(game.facts).not.toHaveAttribute('data-outcome')
    await expect(planRoom(game, coldCase.wumpus)).toHaveAttribute('data-holds', 'wumpus')
  })

  await test.step('the daily case is a cold one, and the classic case is a click away', async () => {
    await game.setClock('2100-01-04T12:00')
    await game.menu('title')
    await button(game, 'Today’s case').click()
    await expect(page.getByText('Daily', { exact: true })).toBeVisible()
    await game.menu('title')
    await button(game, 'Classic case').click()
    await expect(page.getByRole('img', { name: /Map: Dodecahedron/ })).toBeVisible()
  })
})
