import { dateOf } from '@shared/solo/request'
import fc from 'fast-check'
import { cpSync, existsSync, readdirSync, readFileSync, rmSync, utimesSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { exportCase, openCaseFile } from '../../src-main/storage/player-files'
import { valueOf } from '../support/cases'
import { provedActions } from '../support/cold-play'
import { fixture } from '../support/golden-games'
import { scratchFolder } from '../support/scratch'
import { friendsWin, openCopy, safeMove, towardsHim, winningShot } from './copies'
import { StatisticsModel } from './statistics-model'

const NOON = Date.UTC(2026, 0, 15, 12)
const MINUTE = 60_000
const DAY = 86_400_000
const DAILY = { daily: true }

beforeEach(() => void vi.useFakeTimers({ toFake: ['Date'], now: NOON }))
afterEach(() => void vi.useRealTimers())

const turnClock = (by) => vi.setSystemTime(Date.now() + by)

function twoCopies() {
  const root = scratchFolder()
  return [openCopy(root), openCopy(root, true)]
}

/** As a copy of the folder would, it gives the files new times, in no useful order. */
function touchFiles(root) {
  const cases = join(root, 'cases')
  for (const [index, file] of (existsSync(cases) ? readdirSync(cases) : []).reverse().entries())
    utimesSync(join(cases, file), 2e9 + index, 2e9 + index)
}

test('a streak follows the order in which cases ended', async () => {
  const [game] = twoCopies()
  await game.start({ seed: 'one' })
  game.win()
  const { id } = await game.start({ seed: 'two' })
  game.step()
  await game.start({ seed: 'three' })
  game.win()
  turnClock(-2 * MINUTE)
  valueOf(game.session.resume(id))
  game.lose()
  expect((await game.store.statistics()).solo.noir.clean).toMatchObject({
    played: 3,
    streak: 0,
    bestStreak: 2,
  })
})

test.each([
  ['a move in a copy that was opened earlier', async (_, earlier) => earlier.step()],
  [
    'another go after the clock is set back',
    async (game) => {
      turnClock(-2 * MINUTE)
      await game.start(DAILY)
      game.lose()
    },
  ],
])('a daily win stands after %s', async (_, meddle) => {
  const [earlier, game] = twoCopies()
  await earlier.start(DAILY)
  turnClock(MINUTE)
  await game.start(DAILY)
  game.win()
  await meddle(game, earlier)
  const { daily } = await game.store.statistics()
  expect(daily).toMatchObject({ played: 1, won: 1, streak: 1, today: { outcome: 'won' } })
})

test('a daily case that was won in a second copy does not reopen in the first', async () => {
  const [first, second] = twoCopies()
  await first.start(DAILY)
  first.step()
  await second.start(DAILY)
  second.win()
  await first.start(DAILY)
  expect(first.session.inHand.sheet()).toMatchObject({ repeat: true, view: { turn: 0 } })
  expect((await first.store.statistics()).daily).toMatchObject({ played: 1, won: 1 })
})

test.each([0, 150])('an open daily case goes on with an emptied index and %i other cases', async (others) => {
  const [game] = twoCopies()
  const { id, record } = await game.start(DAILY)
  game.step()
  const other = friendsWin({ seed: 'other' }).record
  for (let count = 0; count < others; count++) {
    const attempt = `another-${count}`
    writeFileSync(join(game.root, 'cases', `${attempt}.json`), JSON.stringify({ ...other, attempt }))
  }
  writeFileSync(join(game.root, 'index.jsonl'), '')
  const later = openCopy(game.root)
  expect(await later.start(DAILY)).toMatchObject({ id, record })
  later.win()
  expect((await later.store.statistics()).daily.won).toBe(1)
})

test('a deal that was seen in a friend’s file is assisted, even after quitting', async () => {
  const [game] = twoCopies()
  const { code } = game.session.receive(friendsWin(DAILY))
  const later = openCopy(game.root)
  expect((await later.start({ case: code })).assisted).toBe(true)
  later.win()
  const { solo, daily } = await later.store.statistics()
  expect([solo.noir.clean.played, solo.noir.assisted.played, daily.won]).toEqual([0, 1, 0])
})

test('opening one’s own export spoils nothing', async () => {
  const [game] = twoCopies()
  const { id } = await game.start(DAILY)
  game.step()
  game.session.receive(openCopy(game.root).store.load(id))
  game.win()
  expect((await game.store.statistics()).daily.won).toBe(1)
})

test('retrying a friend’s old daily case is no daily played', async () => {
  const [game] = twoCopies()
  const { attempt, daily } = game.session.receive(friendsWin(DAILY, NOON - 3 * DAY))
  expect(daily).toBe('2026-01-12')
  valueOf(game.session.retry(attempt, 1))
  game.win()
  expect((await game.store.statistics()).daily.played).toBe(0)
})

test('an open repeat is still unassisted in a copy of the folder', async () => {
  const [game] = twoCopies()
  await game.start({ seed: 'one' })
  game.lose()
  const { id } = await game.start({ seed: 'one' })
  game.step()
  touchFiles(game.root)
  const later = openCopy(game.root)
  valueOf(later.session.resume(id))
  later.win()
  expect(later.session.inHand.sheet()).toMatchObject({ repeat: true, assisted: false })
})

test('a damaged case loses its card, and the repeat of it does not become a first try', async () => {
  const [game] = twoCopies()
  const { id } = await game.start({ seed: 'one' })
  game.lose()
  await game.start({ seed: 'one' })
  game.win()
  const file = join(game.root, 'cases', `${id}.json`)
  writeFileSync(file, readFileSync(file, 'utf8').replace('move', 'mvoe'))
  touchFiles(game.root)
  expect(await game.session.summaries()).toMatchObject([{ outcome: 'won', repeat: true }])
  expect(game.troubles).toEqual([expect.stringContaining('set aside')])
})

test('a cold case is listed, counted and exported, with or without the index', async () => {
  const [game] = twoCopies()
  const { record } = await game.start({ rules: 'cold', grade: 1, seed: 'one' })
  turnClock(2 * MINUTE)
  for (const action of provedActions(record.dealt)) valueOf(game.session.act(action))
  await vi.waitFor(() => expect(record.verdict).toBeDefined())
  const statistics = await game.store.statistics()
  expect(statistics.cold.grades[1]).toMatchObject({
    withoutHelp: 1,
    best: { seconds: 120, code: record.case },
  })
  rmSync(join(game.root, 'index.jsonl'))
  expect(await openCopy(game.root).store.statistics()).toEqual(statistics)

  const file = join(scratchFolder(), 'case.json')
  valueOf(await exportCase(file, record, 'wx'))
  expect(valueOf(await openCaseFile(file)).record).toEqual(record)
})

test('the sample of a folder with filings and seen deals opens whole', async () => {
  const root = scratchFolder()
  cpSync(fixture('data-folder-filed'), root, { recursive: true })
  const game = openCopy(root)
  expect((await game.store.statistics()).solo.noir).toMatchObject({
    clean: { played: 2, streak: 0 },
    repeats: { played: 1 },
  })
  expect([(await game.start({ seed: 'seen' })).assisted, game.troubles]).toEqual([true, []])
})

test('an index of mostly outdated lines is trimmed, and loses nothing', async () => {
  const [game] = twoCopies()
  await game.start({ seed: 'one' })
  game.win()
  const index = join(game.root, 'index.jsonl')
  const lines = readFileSync(index, 'utf8')
  writeFileSync(index, lines.repeat(200))
  await game.start({ seed: 'one' })
  game.step()
  expect(readFileSync(index, 'utf8').trim().split('\n')).toHaveLength(2)
  expect(await game.session.summaries()).toMatchObject([{ repeat: true }, { outcome: 'won' }])
})

/** Does each thing to two real copies on one folder, and tells the model. */
class History {
  readonly copies = twoCopies()
  readonly model = new StatisticsModel()

  async start(who, request) {
    const { id, record } = await this.copies[who].start(request)
    const firsts = this.model.firstTriesAt(record.case)
    const goesOn = request.daily && firsts.length > 0 && firsts.every(({ outcome }) => !outcome)
    if (!goesOn) {
      expect(record.actions).toEqual([])
      return this.model.begin(id, record.case, request.daily ? dateOf(Date.now()) : null)
    }
    if (!this.model.attempt(id)) this.model.fork(id, this.copies[1 - who].session.inHand.id)
    expect(this.model.attempt(id).family).toBe(firsts[0].family)
  }

  resume(who, pick) {
    const open = this.model.filed.filter(({ outcome }) => !outcome)
    if (open.length === 0) return
    const wanted = open[pick % open.length].id
    const { id } = valueOf(this.copies[who].session.resume(wanted))
    if (id !== wanted) this.model.fork(id, wanted)
  }

  act(who, choose, turns) {
    const { session } = this.copies[who]
    for (let turn = 0; turn < turns && session.inHand?.state.outcome === null; turn++) {
      const { id, state } = valueOf(session.act(choose(session.inHand.state)))
      this.model.play(id, { outcome: state.outcome })
    }
  }

  peek(who) {
    const { session } = this.copies[who]
    if (session.inHand?.state.outcome !== null || session.inHand.sheet().truth) return
    this.model.play(valueOf(session.takeHelp('peek')).id, { helped: true })
  }

  openFile(who, request, daysOld, retry) {
    const { session } = this.copies[who]
    const { attempt, code, daily } = session.receive(friendsWin(request, Date.now() - daysOld * DAY))
    this.model.openFile(code)
    if (!retry) return
    const { id } = valueOf(session.retry(attempt, 1))
    this.model.begin(id, code, daysOld === 0 ? daily : null)
    this.model.play(id, { helped: true })
  }

  restart(who) {
    this.copies[who].session.close()
    this.copies[who] = openCopy(this.copies[who].root, who === 1)
  }

  turnClock = turnClock

  loseIndex(share) {
    const index = join(this.copies[0].root, 'index.jsonl')
    if (!existsSync(index)) return
    const bytes = readFileSync(index)
    if (share === null) rmSync(index)
    else writeFileSync(index, bytes.subarray(0, Math.floor(share * bytes.length)))
  }

  copyFolder() {
    touchFiles(this.copies[0].root)
  }
}

const who = fc.constantFrom(0, 1)
const request = fc.constantFrom(DAILY, DAILY, ...['one', 'two', 'three', 'four'].map((seed) => ({ seed })))
const event = (weight, name, ...args) => ({ weight, arbitrary: fc.tuple(fc.constant(name), ...args) })
const anyEvent = fc.oneof(
  event(7, 'start', who, request),
  event(3, 'resume', who, fc.nat(20)),
  event(4, 'act', who, fc.constant(safeMove), fc.constant(1)),
  event(6, 'act', who, fc.constantFrom(winningShot, winningShot, towardsHim), fc.constant(20)),
  event(1, 'peek', who),
  event(1, 'openFile', who, request, fc.constantFrom(0, 2), fc.boolean()),
  event(1, 'restart', who),
  event(4, 'turnClock', fc.constantFrom(MINUTE, -2 * MINUTE, DAY, DAY, -DAY)),
  event(2, 'loseIndex', fc.constantFrom(null, 0, 0.7)),
  event(1, 'copyFolder'),
)

test('whatever two copies, the clock and the index do, the statistics are those of the model', async () => {
  await fc.assert(
    fc.asyncProperty(fc.array(anyEvent, { maxLength: 60, size: 'max' }), async (events) => {
      vi.setSystemTime(NOON)
      const history = new History()
      for (const [name, ...args] of events) await history[name](...args)
      const [{ store, troubles }] = history.copies
      expect(await store.statistics()).toMatchObject(history.model.statistics(Date.now()))
      expect(troubles).toEqual([])
    }),
    { numRuns: 100 },
  )
}, 120_000)
