import { utcDateOf } from '@shared/base/dates'
import fc from 'fast-check'
import { cpSync, existsSync, readdirSync, readFileSync, rmSync, utimesSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { exportCase } from '../../src-main/storage/player-files'
import { valueOf } from '../support/cases'
import { provedActions } from '../support/cold-play'
import { fixture } from '../support/golden-games'
import { scratchFolder } from '../support/scratch'
import { friendsWin, openCopy, safeMove, towardsHim, winningShot } from './copies'
import { StatisticsModel } from './statistics-model'
import { openPlayerFile } from '../../src-main/solo/open-file'

const NOON = Date.UTC(2026, 0, 15, 12)
const MINUTE = 60_000
const DAY = 86_400_000
const DAILY = { daily: true }

beforeEach(() => void vi.stubEnv('TZ', 'UTC').useFakeTimers({ toFake: ['Date'], now: NOON }))
afterEach(() => void vi.unstubAllEnvs().useRealTimers())

const turnClock = (by) => vi.setSystemTime(Date.now() + by)

const loseIndex = (root) => rmSync(join(root, 'index'), { recursive: true, force: true })

function twoCopies() {
  const root = scratchFolder()
  return [openCopy(root), openCopy(root)]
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
  await game.give({ do: 'resume', attempt: id })
  game.lose()
  expect((await game.figures()).classic.noir.clean).toMatchObject({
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
  expect(await game.dailies()).toMatchObject({ played: 1, won: 1, streak: 1, today: { outcome: 'won' } })
})

test('a daily case that was won in a second copy does not reopen in the first', async () => {
  const [first, second] = twoCopies()
  await first.start(DAILY)
  first.step()
  await second.start(DAILY)
  second.win()
  await first.start(DAILY)
  expect(first.session.inHand.sheet()).toMatchObject({ repeat: true, view: { turn: 0 } })
  expect(await first.dailies()).toMatchObject({ played: 1, won: 1 })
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
  loseIndex(game.root)
  const later = openCopy(game.root)
  expect(await later.start(DAILY)).toMatchObject({ id, record })
  later.win()
  expect((await later.dailies()).won).toBe(1)
})

test('a deal that was seen in a friend’s file is assisted, even after quitting', async () => {
  const [game] = twoCopies()
  const theirs = friendsWin(DAILY)
  const code = theirs.record.case
  await game.session.past.receive(theirs, true)
  const later = openCopy(game.root)
  expect((await later.start({ case: code })).assisted).toBe(true)
  later.win()
  const [{ classic: solo }, daily] = [await later.figures(), await later.dailies()]
  expect([solo.noir.clean.played, solo.noir.assisted.played, daily.won]).toEqual([0, 1, 0])
})

test('opening one’s own export spoils nothing', async () => {
  const [game] = twoCopies()
  const { id } = await game.start(DAILY)
  game.step()
  const exported = valueOf(openCopy(game.root).session.past.find(id))
  expect(await game.session.past.receive(exported, false)).toBeNull()
  game.win()
  expect((await game.dailies()).won).toBe(1)
})

test('retrying a friend’s old daily case is no daily played', async () => {
  const [game] = twoCopies()
  const theirs = friendsWin(DAILY, NOON - 3 * DAY)
  await game.session.past.receive(theirs, false)
  await game.give({ do: 'retry', attempt: theirs.id, turn: 1 })
  game.win()
  expect((await game.dailies()).played).toBe(0)
})

test('an open repeat is still unassisted in a copy of the folder', async () => {
  const [game] = twoCopies()
  await game.start({ seed: 'one' })
  game.lose()
  const { id } = await game.start({ seed: 'one' })
  game.step()
  touchFiles(game.root)
  const later = openCopy(game.root)
  await later.give({ do: 'resume', attempt: id })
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
  const statistics = await game.figures()
  expect(statistics.cold.grades[1]).toMatchObject({
    withoutHelp: 1,
    best: { seconds: 120, code: record.case },
  })
  loseIndex(game.root)
  expect(await openCopy(game.root).figures()).toEqual(statistics)

  const file = join(scratchFolder(), 'case.json')
  valueOf(await exportCase(file, record, 'wx'))
  expect(valueOf(await openPlayerFile(file, 'saved case')).attempt.record).toEqual(record)
})

test('the sample of a folder with filings and seen deals opens whole', async () => {
  const root = scratchFolder()
  cpSync(fixture('data-folder-filed'), root, { recursive: true })
  const game = openCopy(root)
  expect((await game.figures()).classic.noir).toMatchObject({
    clean: { played: 2, streak: 0 },
    repeats: { played: 1 },
  })
  expect([(await game.start({ seed: 'seen' })).assisted, game.troubles]).toEqual([true, []])
})

test('an index of mostly outdated lines is trimmed, and loses nothing', async () => {
  const [game] = twoCopies()
  await game.start({ seed: 'one' })
  game.win()
  const listed = await game.session.summaries()
  const part = join(game.root, 'index', readdirSync(join(game.root, 'index'))[0])
  writeFileSync(part, readFileSync(part, 'utf8').repeat(200))
  expect(await game.session.summaries()).toEqual(listed)
  expect(readFileSync(part, 'utf8').trim().split('\n')).toHaveLength(1)
  expect((await game.start({ seed: 'one' })).sheet().repeat).toBe(true)
})

/** Does each thing to two real copies on one folder, and tells the model. */
class History {
  readonly copies = twoCopies()
  readonly model = new StatisticsModel()

  async start(who, request) {
    this.note(await this.copies[who].start(request), request.daily ? utcDateOf(Date.now()) : null)
  }

  /** Whatever is put in hand is the deal's open attempt, if it has one. */
  note({ id, record }, daily) {
    const open = this.model.openAt(record.case)
    if (open) expect(id).toBe(open.id)
    else if (!this.model.attempt(id)) this.model.begin(id, record.case, daily)
  }

  async resume(who, pick) {
    const open = this.model.filed.filter((attempt) => this.model.openAt(attempt.code) === attempt)
    if (open.length === 0) return
    await this.copies[who].give({ do: 'resume', attempt: open[pick % open.length].id })
    this.note(this.copies[who].session.inHand, null)
  }

  act(who, choose, turns) {
    const { session } = this.copies[who]
    for (let turn = 0; turn < turns && session.inHand?.outcome === null; turn++) {
      const acted = session.act(choose(session.inHand.state))
      if (acted.ok) this.model.play(acted.value.id, { outcome: acted.value.outcome, turns: 1 })
      else expect(acted.error).toBe('moved-on')
    }
  }

  async peek(who) {
    const { session } = this.copies[who]
    if (session.inHand?.outcome !== null) return
    if ((await session.command({ do: 'peek', confirmed: true })).ok)
      this.model.play(session.inHand.id, { helped: true })
  }

  /** It asks if, and only if, that gives an attempt up. */
  async beginAfresh(who, command, code, daily) {
    const copy = this.copies[who]
    const open = this.model.openAt(code)
    const answer = await copy.give(command)
    expect(answer?.do).toBe(open && 'ask')
    if (answer) await copy.give(answer.agreed)
    const { id, assisted } = copy.session.inHand
    this.model.begin(id, code, daily)
    if (open || assisted) this.model.play(id, {})
    return id
  }

  async startOver(who) {
    const { inHand } = this.copies[who].session
    const daily = inHand?.record.daily
    if (inHand)
      await this.beginAfresh(
        who,
        { do: 'replay' },
        inHand.record.case,
        daily >= utcDateOf(Date.now()) ? daily : null,
      )
  }

  async openFile(who, request, daysOld, retry) {
    const theirs = friendsWin(request, Date.now() - daysOld * DAY)
    const { case: code, daily } = theirs.record
    await this.copies[who].session.past.receive(theirs, true)
    this.model.openFile(code)
    if (!retry) return
    const id = await this.beginAfresh(
      who,
      { do: 'retry', attempt: theirs.id, turn: 1 },
      code,
      daysOld === 0 ? daily : null,
    )
    this.model.play(id, { helped: true, turns: 1 })
  }

  restart(who) {
    this.copies[who].session.close()
    this.copies[who] = openCopy(this.copies[who].root)
  }

  turnClock = turnClock

  loseIndex(whole) {
    const index = join(this.copies[0].root, 'index')
    const parts = existsSync(index) ? readdirSync(index) : []
    for (const part of whole ? parts : parts.slice(0, 1)) rmSync(join(index, part))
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
  event(2, 'startOver', who),
  event(1, 'peek', who),
  event(1, 'openFile', who, request, fc.constantFrom(0, 100), fc.boolean()),
  event(1, 'restart', who),
  event(4, 'turnClock', fc.constantFrom(MINUTE, -2 * MINUTE, DAY, DAY, -DAY)),
  event(2, 'loseIndex', fc.boolean()),
  event(1, 'copyFolder'),
)

test('whatever two copies, the clock and the index do, the statistics are those of the model', async () => {
  await fc.assert(
    fc.asyncProperty(fc.array(anyEvent, { maxLength: 60, size: 'max' }), async (events) => {
      vi.setSystemTime(NOON)
      const history = new History()
      for (const [name, ...args] of events) await history[name](...args)
      const [{ session, troubles }] = history.copies
      const turnsOf = (attempts) => attempts.map(({ turns }) => turns)
      expect(turnsOf(await session.summaries())).toEqual(turnsOf(history.model.filed.toReversed()))
      expect(await session.past.statistics()).toMatchObject(history.model.statistics(Date.now()))
      expect(troubles).toEqual([])
    }),
    { numRuns: 100 },
  )
}, 120_000)
