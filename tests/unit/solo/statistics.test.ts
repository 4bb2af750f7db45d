import { matchStatisticsOf } from '@shared/lan/records/summary'
import { statisticsOf } from '@shared/solo/archive/statistics'
import { expect, test } from 'vitest'

const NOW = Date.parse('2026-01-15T12:00:00Z')
const summary = (outcome, more = {}) => ({
  rules: 'noir',
  daily: null,
  turns: 5,
  assisted: false,
  repeat: false,
  started: Date.parse(more.daily),
  attempt: `${more.daily}`,
  outcome,
  ...more,
})
const statisticsFor = (oldestFirst) => statisticsOf(oldestFirst.toReversed(), NOW)

test('assisted cases, repeats and other rule sets are counted apart, and break no streak', () => {
  const { solo } = statisticsFor([
    summary('won', { turns: 2 }),
    summary('won', { turns: 4 }),
    summary('won', { turns: 99 }),
    summary('pit'),
    summary('won', { turns: 9 }),
    summary('self', { assisted: true, repeat: true }),
    summary('wumped', { repeat: true }),
    summary('pit', { rules: 'yob' }),
    summary(null),
  ])
  expect(solo.noir.clean).toMatchObject({
    played: 5,
    outcomes: { won: 4, pit: 1, self: 0 },
    streak: 1,
    bestStreak: 3,
    medianWinTurns: 6.5,
  })
  expect([solo.noir.clean.winTurns[2], solo.noir.clean.winTurns.at(-1)]).toEqual([1, 1])
  expect(solo.noir.assisted).toMatchObject({ played: 1, outcomes: { self: 1 } })
  expect(solo.noir.repeats).toMatchObject({ played: 1, outcomes: { wumped: 1 } })
  expect([solo.yob.clean.played, solo.gookin.clean.medianWinTurns]).toEqual([1, null])
})

test('only the first attempt at a daily case counts', () => {
  const days = [
    summary('pit', { daily: '2026-01-12' }),
    summary('won', { daily: '2026-01-12', repeat: true }),
    summary('won', { daily: '2026-01-13' }),
    summary('won', { daily: '2026-01-14' }),
  ]
  expect(statisticsFor(days).daily).toEqual({ played: 3, won: 2, streak: 2, today: null })
  expect(statisticsFor([...days, summary('won', { daily: '2026-01-15' })]).daily.streak).toBe(3)
  expect(statisticsFor([...days, summary('pit', { daily: '2026-01-15' })]).daily.streak).toBe(0)
})

test('cold cases are counted by grade, and their daily streak stands apart', () => {
  const cold = (outcome, seconds, more = {}) =>
    summary(outcome, { rules: 'cold', grade: 2, guesses: 0, seconds, ...more })
  const statistics = statisticsFor([
    cold('won', 300, { daily: '2026-01-14' }),
    cold('won', 200, { daily: '2026-01-15' }),
    cold('won', 10, { guesses: 1 }),
    cold('won', 20, { assisted: true }),
    cold('missed', 30),
    cold(null, 40),
    cold('won', 1, { repeat: true }),
    cold('won', 2, { campaign: 3 }),
    cold('won', 3, { title: 'Written' }),
    cold('won', 900, { grade: 4 }),
    summary('pit', { daily: '2026-01-15' }),
  ])
  expect(statistics).toMatchObject({
    cold: {
      grades: {
        1: { played: 0, best: null, medianSeconds: null },
        2: {
          played: 5,
          closed: 4,
          withoutGuess: 3,
          withoutHelp: 2,
          best: { seconds: 200 },
          medianSeconds: 250,
        },
        4: { played: 1, best: { seconds: 900 } },
      },
      others: 3,
      daily: { played: 2, won: 2, streak: 2 },
    },
    daily: { played: 1, won: 0, streak: 0 },
    solo: { noir: { clean: { played: 1 } } },
  })
})

test('matches are counted by species, and walkovers apart from wins', () => {
  const played = [
    { species: 'human', result: 'won', kills: 2 },
    { species: 'human', result: 'walkover', kills: 0 },
    { species: 'human', result: 'lost', kills: 1 },
    { species: 'wumpus', result: 'drawn', kills: 0 },
  ]
  expect(matchStatisticsOf(played).matches).toEqual({
    human: { won: 1, walkover: 1, lost: 1, drawn: 0, kills: 3 },
    wumpus: { won: 0, walkover: 0, lost: 0, drawn: 1, kills: 0 },
  })
})
