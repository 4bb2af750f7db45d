import { MATCH_KINDS } from '@shared/games'
import { matchStatisticsOf } from '@shared/lan/records/summary'
import { expect, test } from 'vitest'
import { classicStatistics } from '@shared/games/classic/statistics'
import { coldStatistics } from '@shared/games/cold/play/statistics'

const summary = (outcome, more = {}) => ({
  rules: 'noir',
  turns: 5,
  assisted: false,
  repeat: false,
  outcome,
  ...more,
})

test('assisted cases, repeats and other rule sets are counted apart, and break no streak', () => {
  const solo = classicStatistics([
    summary('won', { turns: 2 }),
    summary('won', { turns: 4 }),
    summary('won', { turns: 99 }),
    summary('pit'),
    summary('won', { turns: 9 }),
    summary('self', { assisted: true, repeat: true }),
    summary('wumped', { repeat: true }),
    summary('pit', { rules: 'yob' }),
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

test('cold cases are counted by grade', () => {
  const cold = (outcome, seconds, more = {}) =>
    summary(outcome, { rules: 'cold', grade: 2, guesses: 0, efforts: [], seconds, ...more })
  const statistics = coldStatistics([
    cold('won', 300),
    cold('won', 200),
    cold('won', 10, { guesses: 1 }),
    cold('won', 20, { assisted: true }),
    cold('missed', 30),
    cold('won', 1, { repeat: true }),
    cold('won', 2, { campaign: 3, written: true }),
    cold('won', 3, { written: true }),
    cold('won', 900, { grade: 4 }),
  ])
  expect(statistics).toMatchObject({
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
  })
})

test('matches are counted by game and role, and walkovers apart from wins', () => {
  const played = [
    { game: 'classic', role: 'human', result: 'won', kills: 2 },
    { game: 'classic', role: 'human', result: 'walkover', kills: 0 },
    { game: 'classic', role: 'human', result: 'lost', kills: 1 },
    { game: 'classic', role: 'wumpus', result: 'drawn', kills: 0 },
    { game: 'turf', role: 'human', result: 'won', kills: 4 },
  ]
  expect(matchStatisticsOf(played, MATCH_KINDS).matches).toEqual([
    { title: 'Last one standing', role: 'human', won: 1, walkover: 1, lost: 1, drawn: 0, kills: 3 },
    { title: 'Last one standing', role: 'wumpus', won: 0, walkover: 0, lost: 0, drawn: 1, kills: 0 },
    { title: 'Turf war', role: 'human', won: 1, walkover: 0, lost: 0, drawn: 0, kills: 4 },
  ])
})
