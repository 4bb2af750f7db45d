import { exitsOf } from '@shared/cave/cave'
import { runHere } from '@shared/cases'
import { expect, test, vi } from 'vitest'
import { useNavigation } from '../../../src-renderer/shell/navigation'
import { useNotices } from '../../../src-renderer/bridge/notices'
import { useAssistance } from '../../../src-renderer/solo/assistance'
import { useCase } from '../../../src-renderer/solo/store'
import { takeLine } from '../../../src-renderer/solo/take-line'
import { lineFor, safeWalk, valueOf } from '../../support/cases'
import { GOLDEN_GAMES } from '../../support/golden-games'
import { handClock } from '../../support/hand-clock'
import { openGame } from '../../support/memory-bridge'

const [golden] = GOLDEN_GAMES

async function openCase(request, options = {}) {
  const game = openGame(options)
  await game.loadPage()
  await useCase().open('case:new', request)
  return { ...game, inHand: useCase(), assistance: useAssistance() }
}

test.each(GOLDEN_GAMES)('golden game %# is played through the page’s stores', async (game) => {
  const { inHand, session } = await openCase({ case: game.code })
  expect(useNavigation().screen.name).toBe('case')
  for (const [turn, action] of game.actions.entries()) {
    valueOf(await (turn % 2 ? inHand.command(action) : takeLine(lineFor(action))))
    const { events, ...facts } = game.views[turn + 1]
    expect(inHand.sheetOf('classic').view).toMatchObject(facts)
    expect(inHand.sheetOf('classic').view.steps.at(-1).events).toEqual(events)
  }
  expect(inHand.sheetOf('classic').truth).toEqual(game.end)
  expect(inHand.state).toEqual(session.state())
  expect(await session.summaries()).toMatchObject([{ code: game.code, turns: game.actions.length }])
})

test('a move on turn 500 sends no more than one on turn 5, and leaves the cave the same object', async () => {
  const walk = safeWalk()
  const { inHand, session, sent } = await openCase({ seed: walk.seed })
  const { cave } = inHand.sheetOf('classic').view
  async function bytesOfTurn(turn) {
    while (session.inHand.state.turn < turn) session.act(walk.step(session.inHand.state.turn))
    sent.length = 0
    await inHand.command(walk.step(turn))
    return JSON.stringify(sent).length
  }
  // A telling may be a few hundred letters longer than another.
  expect(await bytesOfTurn(5)).toBeLessThan(2000)
  expect(await bytesOfTurn(500)).toBeLessThan(2000)
  expect(inHand.state).toEqual(session.state())
  expect(inHand.sheetOf('classic').view.cave).toBe(cave)
})

test('a page that reloads has its marks, its notebook and its hint', async () => {
  const { inHand, loadPage } = await openCase({ case: golden.code })
  await takeLine('Mark 7 safe')
  await inHand.command({ do: 'open-notebook' })
  await inHand.command({ do: 'hint' })
  await inHand.command({ do: 'hint' })
  const before = inHand.state
  expect(before).toMatchObject({ hintStep: 2, sheet: { marks: { 7: 'safe' }, assisted: true } })
  expect((await loadPage()).opening).toBe('case')
  expect(useCase().state).toEqual(before)
})

test('the watched detective waits behind a dialog, and stops when told or overruled', async () => {
  const clock = handClock()
  const { inHand, assistance, session } = await openCase({ seed: 'watch', fair: true }, { clock })
  const turnAfterWaiting = async () => {
    await inHand.send('case:line', '')
    clock.advance(10_000)
    await inHand.send('case:line', '')
    return inHand.sheetOf('classic').view.turn
  }
  await takeLine('watch')
  expect(await turnAfterWaiting()).toBe(1)
  useNavigation().open('settings')
  expect(await turnAfterWaiting()).toBe(1)
  useNavigation().close()
  expect(await turnAfterWaiting()).toBe(2)
  await takeLine('stop')
  expect([await turnAfterWaiting(), assistance.watching]).toEqual([2, false])

  await inHand.command({ do: 'watch' })
  await inHand.command({ do: 'move', room: session.inHand.work.stepAt(1).room })
  expect([await turnAfterWaiting(), assistance.watching]).toEqual([3, false])
})

test('a hint or a deal that has been overtaken is dropped', async () => {
  const held = []
  const jobs = (...job) => new Promise((release) => held.push(release)).then(() => runHere(...job))
  const { inHand } = await openCase({ case: golden.code }, { jobs })
  const hinted = inHand.command({ do: 'hint' })
  await vi.waitFor(() => expect(inHand.state.working).toBe('hint'))
  await inHand.command(golden.actions[0])
  const dealt = inHand.open('case:new', { seed: 'slow', fair: true })
  await vi.waitFor(() => expect(inHand.state.working).toBe('deal'))
  await inHand.open('case:new', { seed: 'quick' })
  for (const release of held) release()
  await Promise.all([hinted, dealt])
  expect(inHand.state).toMatchObject({ hint: null, working: null, sheet: { view: { fair: false, turn: 0 } } })
  expect(useNotices().shown).toEqual([])
})

test('starting an open daily case afresh asks first, and a no keeps it', async () => {
  const { inHand, session } = await openCase({ daily: true }, { clock: handClock() })
  const { spec, hunter, wumpus, pits, bats } = session.inHand.state
  const room = exitsOf(spec.cave, hunter).find((exit) => ![wumpus, ...pits, ...bats].includes(exit))
  await inHand.command({ do: 'walk', room })
  for (const agreed of [false, true]) {
    const asked = takeLine('same')
    await vi.waitFor(() => expect(useNavigation().dialog?.name).toBe('confirm'))
    useNavigation().dialog.props.answer(agreed)
    useNavigation().close()
    await asked
    expect(inHand.sheetOf('classic').view.turn).toBe(agreed ? 0 : 1)
  }
})

test('the teaching case is still one when it is tried again', async () => {
  const { inHand } = await openCase({})
  await inHand.open('case:teach')
  await inHand.command({ do: 'replay', confirmed: true })
  expect(inHand.sheetOf('classic').teaching).toBe(true)
  await takeLine('new')
  expect(inHand.sheetOf('classic').teaching).toBe(false)
})
