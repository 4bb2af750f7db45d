import { addDays, utcDateOf } from '@shared/base/dates'
import fc from 'fast-check'
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { afterEach, expect, test, vi } from 'vitest'
import { valueOf } from '../support/cases'
import { provedActions } from '../support/cold-play'
import { scratchFolder } from '../support/scratch'
import { friendsWin, openCopy } from './copies'
import { readSavedCase } from '@shared/cases'
import { fixture } from '../support/golden-games'

const HOUR = 3_600_000

afterEach(() => void vi.unstubAllEnvs().useRealTimers())

function liveAt(zone, time) {
  vi.stubEnv('TZ', zone).useFakeTimers({ toFake: ['Date'] })
  vi.setSystemTime(new Date(time))
}

async function winDaily(game, date?) {
  await game.start({ daily: true, date })
  game.win()
}

test('won on Monday at 09:00 and on Tuesday at 19:00 in Los Angeles, the streak is 2', async () => {
  const game = openCopy()
  for (const time of ['2027-01-04T09:00', '2027-01-05T19:00']) {
    liveAt('America/Los_Angeles', time)
    await winDaily(game)
  }
  expect(await game.session.past.calendar()).toMatchObject({
    today: '2027-01-05',
    nextAt: Date.parse('2027-01-06T08:00Z'),
    kinds: {
      classic: { streak: 2, today: { outcome: 'won', result: 'Case closed' } },
      cold: { streak: 0, today: null },
    },
  })
})

test('a missed day is on the calendar, and apart from the streak', async () => {
  const game = openCopy()
  for (const time of ['2027-01-04T09:00', '2027-01-06T09:00']) {
    liveAt('Europe/Berlin', time)
    await winDaily(game)
  }
  await winDaily(game, '2027-01-05')
  expect(await game.dailies()).toMatchObject({
    streak: 1,
    won: 2,
    days: { '2027-01-05': { outcome: 'won', late: true } },
  })
})

test('tomorrow’s code from a friend further east counts once tomorrow has come', async () => {
  liveAt('UTC', '2027-01-04T20:00')
  const game = openCopy()
  await winDaily(game)
  await game.start({ case: friendsWin({ daily: true }, Date.now() + 24 * HOUR).record.case })
  game.win()
  expect((await game.dailies()).streak).toBe(1)
  liveAt('UTC', '2027-01-05T09:00')
  expect((await game.dailies()).streak).toBe(2)
})

test('only today’s result is for the roster', async () => {
  liveAt('UTC', '2027-01-05T09:00')
  const { session, start } = openCopy()
  const close = async (date) => {
    const { record } = await start({ rules: 'cold', daily: true, date })
    for (const action of provedActions(record.dealt)) valueOf(session.act(action))
    await session.judged()
    return session.past.todaysResult()?.date
  }
  expect([await close('2026-12-29'), await close('2027-01-05'), await close('2026-12-28')]).toEqual([
    undefined,
    '2027-01-05',
    '2027-01-05',
  ])
})

test.each([
  ['saved-daily-v1.json', 'on-utc-day'],
  ['saved-daily-tagged-v1.json', 'late'],
])('the sample %s opens whole, as %s', (name, timing) => {
  const text = readFileSync(fixture(name), 'utf8')
  expect(valueOf(readSavedCase(text)).record).toEqual({ ...JSON.parse(text), kind: 'classic', timing })
})

/** As release 1.0.0 saved it: with no kind, and dated by UTC. */
function saveOldWin(root, time) {
  const daily = utcDateOf(time)
  const { kind, ...record } = friendsWin({ seed: `daily case ${daily}`, fair: true }, time).record
  writeFileSync(
    join(root, 'cases', `old-${daily}.json`),
    JSON.stringify({ ...record, attempt: `old-${daily}`, daily }),
  )
}

test('a day that was started over by UTC’s days leaves the streak standing until its end', async () => {
  const root = scratchFolder()
  mkdirSync(join(root, 'cases'))
  const today = Date.parse('2027-01-05T09:00Z')
  saveOldWin(root, today - 24 * HOUR)
  saveOldWin(root, today + HOUR)
  const repeat = JSON.parse(readFileSync(join(root, 'cases', 'old-2027-01-05.json'), 'utf8'))
  const started = new Date(today).toISOString()
  const firstTry = { ...repeat, attempt: 'first-try', started, actions: repeat.actions.slice(0, 1) }
  writeFileSync(join(root, 'cases', 'first-try.json'), JSON.stringify(firstTry))
  const streakAt = async (time) => (liveAt('UTC', time), (await openCopy(root).dailies()).streak)
  expect([await streakAt(today + 2 * HOUR), await streakAt(today + 24 * HOUR)]).toEqual([1, 0])
})

test('in any time zone, a streak that was stored by UTC’s days is as long as it was, and can be kept up', async () => {
  const zone = fc.constantFrom(
    'UTC',
    'America/Los_Angeles',
    'Pacific/Honolulu',
    'Asia/Tokyo',
    'Pacific/Kiritimati',
  )
  const hours = fc.array(fc.nat(23), { minLength: 1, maxLength: 4 })
  await fc.assert(
    fc.asyncProperty(zone, hours, fc.nat(47), async (zone, hours, hourOfUpgrade) => {
      const root = scratchFolder()
      mkdirSync(join(root, 'cases'))
      const times = hours.map((hour, day) => Date.parse(addDays('2027-01-04', day)) + hour * HOUR)
      liveAt(zone, Math.max(times.at(-1), Date.parse(utcDateOf(times.at(-1))) + hourOfUpgrade * HOUR))
      for (const time of times) saveOldWin(root, time)
      const game = openCopy(root)
      const { streak, today } = await game.dailies()
      expect(streak).toBe(hours.length)

      const isNewDay = !today && (await game.session.past.calendar()).today > utcDateOf(times.at(-1))
      await winDaily(game)
      expect((await game.dailies()).streak).toBeGreaterThanOrEqual(hours.length + Number(isNewDay))
      liveAt(zone, Date.now() + 24 * HOUR)
      await winDaily(game)
      expect((await game.dailies()).streak).toBeGreaterThanOrEqual(hours.length + Number(isNewDay))
    }),
    { numRuns: 60 },
  )
})
