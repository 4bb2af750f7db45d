import { exitsOf } from '@shared/cave/cave'
import { districtOf } from '@shared/games/cold/cold-case'
import { coldDebriefOf } from '@shared/games/cold/debrief'
import { ColdAttempt } from '@shared/games/cold/play/attempt'
import { readSavedCase } from '@shared/cases'
import { readFileSync } from 'node:fs'
import { afterEach, expect, test, vi } from 'vitest'
import { valueOf } from '../support/cases'
import { provedActions } from '../support/cold-play'
import { fixture } from '../support/golden-games'
import { openSession } from './sessions'

const REQUEST = { rules: 'cold', grade: 2, seed: 'slips' }

afterEach(() => void vi.useRealTimers())

/** A case, walked by proof until a rotten floor is next door. */
async function besideAFloor(request = REQUEST) {
  const opened = openSession()
  const attempt = valueOf(await opened.session.start(request)) as ColdAttempt
  const { dealt } = attempt.record
  const floorNextDoor = () => attempt.view().exits.find((room) => dealt.pits.includes(room))
  const rest = provedActions(dealt)
  while (!floorNextDoor()) valueOf(opened.session.act(rest.shift()))
  const give = async (command) => valueOf(await opened.session.command(command))
  return { ...opened, attempt, dealt, rest, give, floor: floorNextDoor(), stand: attempt.state.room }
}

async function reopened({ session, root }, request = REQUEST) {
  session.close()
  const next = openSession(root).session
  return { session: next, attempt: valueOf(await next.start(request)) as ColdAttempt }
}

test('a slip shows one room, outlasts a restart, and costs only the stamp', async () => {
  const game = await besideAFloor()
  const { floor, stand, dealt } = game
  await game.give({ do: 'pencil', changes: [{ mark: 'call', room: dealt.wumpus, kind: 'wumpus' }] })
  await game.give({ do: 'walk', room: floor })
  await game.session.judged()

  const { session, attempt } = await reopened(game)
  expect(attempt.sheet()).toMatchObject({
    over: false,
    truth: null,
    shareText: null,
    view: { outcome: 'pit', slips: 1, slipped: [{ room: floor, kind: 'pit' }] },
  })
  expect((await session.command({ do: 'walk', room: stand })).message).toMatch(/Carry on, or give up/)
  valueOf(await session.command({ do: 'carry-on' }))
  expect(attempt.sheet()).toMatchObject({
    view: { outcome: null, room: stand, ammo: 1 },
    marks: { called: { [dealt.wumpus]: 'wumpus' } },
  })
  expect((await session.command({ do: 'carry-on' })).error).toBe('no-slip')
  expect((await session.command({ do: 'walk', room: floor })).message).toMatch(/You have seen/)

  valueOf(session.act({ do: 'shoot', path: [floor] }))
  valueOf(await session.command({ do: 'carry-on' }))
  for (const action of game.rest) valueOf(session.act(action))
  await session.judged()
  expect(attempt.sheet().shareText).toMatch(/Closed, with 2 slips\n.*2 slipped/)
  expect(await session.summaries()).toMatchObject([{ outcome: 'won', slips: 2, guesses: 2, assisted: false }])
})

test('a daily case that is closed after a slip counts for the streak', async () => {
  vi.useFakeTimers({ toFake: ['Date'] }).setSystemTime(new Date('2026-01-12T12:00'))
  const { session, give, floor, rest } = await besideAFloor({ rules: 'cold', daily: true })
  await give({ do: 'walk', room: floor })
  await give({ do: 'carry-on' })
  for (const action of rest) valueOf(session.act(action))
  await session.judged()
  expect((await session.past.calendar()).kinds.cold.streak).toBe(1)
})

test('the proof that was there is help, and can be followed from the slip', async () => {
  const { attempt, give, floor, session } = await besideAFloor()
  await give({ do: 'walk', room: floor })
  await give({ do: 'hint' })
  expect(session.state()).toMatchObject({
    sheet: { assisted: true, truth: null },
    hint: { type: 'deduction' },
  })
  expect(session.state().hint.words.pointer).toMatch(
    /^There was (a sure step instead|no need to gamble.* \d+ was safe)/,
  )
  await give({ do: 'follow-hint' })
  expect(attempt.view()).toMatchObject({ outcome: null, slips: 1 })
})

test('the proof that was there does not ask him to rub out the mark that he slipped on', async () => {
  const { give, floor, session } = await besideAFloor()
  await give({ do: 'pencil', changes: [{ mark: 'call', room: floor, kind: 'empty' }] })
  await give({ do: 'walk', room: floor })
  await give({ do: 'hint' })
  expect(session.state().hint.type).toBe('deduction')
})

test('giving up asks, and then shows the truth and the proof that was there', async () => {
  const { attempt, give, floor, session, dealt } = await besideAFloor()
  await give({ do: 'walk', room: floor })
  const { agreed } = await give({ do: 'give-up' })
  expect(attempt.outcome).toBeNull()
  await give({ ...agreed, confirmed: true })
  await session.judged()
  expect(attempt.sheet()).toMatchObject({
    over: true,
    view: { outcome: 'gave-up' },
    truth: { wumpus: dealt.wumpus },
  })
  expect((await session.command({ do: 'carry-on' })).error).toBe('case-over')
  const { debrief } = valueOf(await session.past.review(attempt.id, 'debrief'))
  expect(debrief.missed.proof.actions.length).toBeGreaterThan(0)
  expect(attempt.sheet().shareText).toContain('Still cold, with 1 slip')
})

test('the statistics count the technique that he gave up at, with the time that it took', async () => {
  vi.useFakeTimers({ toFake: ['Date'] })
  const { session } = openSession()
  const attempt = valueOf(await session.start(REQUEST)) as ColdAttempt
  const { dealt } = attempt.record
  const actions = provedActions(dealt)
  const { from, technique } = coldDebriefOf(
    dealt,
    actions.map((action) => ({ ...action, at: 0 })),
  ).breakthroughs.at(-1)
  vi.setSystemTime(Date.now() + 10_000)
  for (const action of actions.slice(0, from)) valueOf(session.act(action))
  vi.setSystemTime(Date.now() + 90_000)
  valueOf(await session.command({ do: 'give-up', confirmed: true }))
  await session.judged()
  expect(attempt.summary().efforts.at(-1)).toMatchObject({ technique, seconds: 90 })
  const { techniques } = (await session.past.statistics()).figures.cold
  expect(techniques[0]).toMatchObject({ technique, missed: 1 })
})

test('a case that was lost in the first release is still lost, also once it has been saved again', () => {
  const saved = JSON.parse(readFileSync(fixture('saved-cold-case-v2.json'), 'utf8'))
  const [wrong] = exitsOf(districtOf(saved.dealt).cave, saved.dealt.start)
  const lost = { ...saved, actions: [{ do: 'shoot', path: [wrong], at: 5, worked: 5 }] }
  const first = valueOf(readSavedCase(JSON.stringify(lost)))
  for (const attempt of [first, valueOf(readSavedCase(JSON.stringify(first.record)))])
    expect(attempt.sheet()).toMatchObject({
      over: true,
      view: { turn: 1, outcome: 'missed' },
      marks: saved.marks,
      truth: { wumpus: saved.dealt.wumpus },
    })
})

test('trial marks, undo and pins outlast a restart, and walking on trusts no trial', async () => {
  const game = await besideAFloor()
  const { floor, give } = game
  await give({ do: 'suppose' })
  await give({ do: 'pencil', changes: [{ mark: 'call', room: floor, kind: 'empty' }] })
  await give({ do: 'pin', clues: [1] })
  expect((await give({ do: 'walk', room: floor })).question.text).toMatch(/only supposed/)

  const { session, attempt } = await reopened(game)
  expect(attempt.sheet()).toMatchObject({ pins: [1], trial: { marks: { called: { [floor]: 'empty' } } } })
  const after = async (step) => {
    valueOf(await session.command({ do: step }))
    const { marks, trial } = attempt.sheet()
    valueOf(await session.command({ do: 'undo' }))
    return [marks.called[floor], marks.crossed[floor], trial]
  }
  expect(await after('keep')).toEqual(['empty', undefined, null])
  expect(await after('discard')).toEqual([undefined, undefined, null])
  expect(await after('refute')).toEqual([undefined, ['empty'], null])
  await session.command({ do: 'walk-on' })
  expect(attempt.view().slips).toBe(0)
})

test('the clock keeps the time before the first move, and none of the time out of sight', async () => {
  vi.useFakeTimers({ toFake: ['Date'] })
  const game = openSession()
  const pass = (seconds) => vi.setSystemTime(Date.now() + 1000 * seconds)
  valueOf(await game.session.start(REQUEST))
  pass(40)
  await game.session.command({ do: 'pause', paused: true })
  pass(600)
  expect((await reopened(game)).attempt.sheet()).toMatchObject({ worked: 40_000, repeat: false })
})

test('the time since the last move is kept once the case is out of sight, though the game then ends without a word', async () => {
  vi.useFakeTimers({ toFake: ['Date'] })
  const { session, root, rest } = await besideAFloor()
  valueOf(session.act(rest[0]))
  vi.setSystemTime(Date.now() + 40_000)
  await session.command({ do: 'pause', paused: true })
  expect(valueOf(await openSession(root).session.start(REQUEST)).sheet()).toMatchObject({ worked: 40_000 })
})

test('a second copy that only opens at its title, and quits, takes no time from the one that is played', async () => {
  vi.useFakeTimers({ toFake: ['Date'] })
  const { session, root, rest } = await besideAFloor()
  valueOf(session.act(rest.shift()))
  vi.setSystemTime(Date.now() + 300_000)
  const idle = openSession(root).session
  await idle.resumeLast()
  await idle.command({ do: 'pause', paused: true })
  await idle.command({ do: 'minimise', paused: false })
  idle.close()
  valueOf(await session.command(rest[0]))
  expect(session.state().sheet).toMatchObject({ worked: 300_000 })
})

test('a clock that is stored every few seconds still counts a long silence as a quarter of an hour', async () => {
  vi.useFakeTimers({ toFake: ['Date'] })
  const { session, root, rest, attempt } = await besideAFloor()
  valueOf(session.act(rest[0]))
  for (let minute = 0; minute < 20; minute++) {
    vi.setSystemTime(Date.now() + 60_000)
    session.hand.keepClock()
  }
  expect(openSession(root).session.archive.load(attempt.id).record.worked).toBe(900_000)
  valueOf(session.act(rest[1]))
  expect(attempt.sheet().worked).toBe(900_000)
})

test('the statistics rank the techniques by what they cost', async () => {
  vi.useFakeTimers({ toFake: ['Date'] })
  const { session } = openSession()
  const attempt = valueOf(await session.start(REQUEST)) as ColdAttempt
  for (const [turn, action] of provedActions(attempt.record.dealt).entries()) {
    vi.setSystemTime(Date.now() + 1000 * (turn + 1))
    valueOf(session.act(action))
  }
  await session.judged()
  const { techniques } = (await session.past.statistics()).figures.cold
  const times = techniques.map(({ medianSeconds }) => medianSeconds)
  expect(times).toEqual(times.toSorted((a, b) => b - a))
  expect(techniques.reduce((sum, { met }) => sum + met, 0)).toBe(attempt.record.verdict.breakthroughs.length)
})

test('a slip’s verdict that comes late does not undo what another copy has done since', async () => {
  const { session, root, floor, attempt } = await besideAFloor()
  valueOf(session.act({ do: 'move', room: floor }))
  const other = openSession(root).session
  valueOf(other.startDealt(attempt.deal))
  await Promise.all([other.command({ do: 'carry-on' }), session.judged()])
  expect(await other.summaries()).toMatchObject([{ attempt: attempt.id, turns: attempt.state.turn + 1 }])
})
