import { GRADES } from '../../games/cold/terms'
import { dateOf } from '../request'
import { OUTCOMES, RULE_SET_NAMES } from '../../games/classic/terms'
import { tableOf } from '../../base/tables'
import {
  type CaseSummary,
  type ClassicSummary,
  type ColdSummary,
  type DailyRecord,
  type GradeTally,
  type Statistics,
  type Tally,
} from './summary'

const LONGEST_CHARTED_WIN = 30
const DAY = 86_400_000

/** Both lists come latest first: the cases by when they were last played, since a streak follows their endings. */
export function statisticsOf(cases: readonly CaseSummary[], now: number): Statistics {
  const classic = cases.filter((summary) => summary.rules !== 'cold')
  const cold = cases.filter((summary) => summary.rules === 'cold')
  const finished = classic.filter(({ outcome }) => outcome).reverse()
  const finishedCold = cold.filter(({ outcome }) => outcome)
  const graded = finishedCold.filter(
    ({ repeat, campaign, title }) => !repeat && campaign === undefined && title === undefined,
  )
  return {
    solo: tableOf(RULE_SET_NAMES, (rules) => {
      const own = finished.filter((summary) => summary.rules === rules)
      return {
        clean: tallyOf(own.filter(({ assisted, repeat }) => !assisted && !repeat)),
        assisted: tallyOf(own.filter(({ assisted }) => assisted)),
        repeats: tallyOf(own.filter(({ assisted, repeat }) => !assisted && repeat)),
      }
    }),
    daily: dailyRecord(firstDailyAttempts(classic), now),
    cold: {
      grades: tableOf(GRADES, (grade) => gradeTallyOf(graded.filter((summary) => summary.grade === grade))),
      others: finishedCold.length - graded.length,
      daily: dailyRecord(firstDailyAttempts(cold), now),
    },
  }
}

function tallyOf(oldestFirst: readonly ClassicSummary[]): Tally {
  const outcomes = tableOf(OUTCOMES, () => 0)
  const winTurns = new Array<number>(LONGEST_CHARTED_WIN + 1).fill(0)
  const wins: number[] = []
  let streak = 0
  let bestStreak = 0
  for (const { outcome, turns } of oldestFirst) {
    outcomes[outcome!]++
    streak = outcome === 'won' ? streak + 1 : 0
    bestStreak = Math.max(bestStreak, streak)
    if (outcome !== 'won') continue
    wins.push(turns)
    winTurns[Math.min(turns, LONGEST_CHARTED_WIN)]!++
  }
  return {
    played: oldestFirst.length,
    outcomes,
    streak,
    bestStreak,
    winTurns,
    medianWinTurns: medianOf(wins),
  }
}

function gradeTallyOf(finished: readonly ColdSummary[]): GradeTally {
  const closed = finished.filter(({ outcome }) => outcome === 'won')
  const withoutGuess = closed.filter(({ guesses }) => guesses === 0)
  const withoutHelp = withoutGuess.filter(({ assisted }) => !assisted).sort((a, b) => a.seconds - b.seconds)
  return {
    played: finished.length,
    closed: closed.length,
    withoutGuess: withoutGuess.length,
    withoutHelp: withoutHelp.length,
    best: withoutHelp[0] ?? null,
    medianSeconds: medianOf(withoutHelp.map(({ seconds }) => seconds)),
  }
}

function medianOf(values: number[]): number | null {
  const sorted = values.toSorted((a, b) => a - b)
  if (sorted.length === 0) return null
  return (sorted[(sorted.length - 1) >> 1]! + sorted[sorted.length >> 1]!) / 2
}

/** Earliest first. A retry from a friend's file has the date of his daily case, but was not begun on it. */
function firstDailyAttempts(cases: readonly CaseSummary[]): CaseSummary[] {
  const dailies = cases.filter(({ daily, repeat }) => daily && !repeat).reverse()
  const onTheDay = new Set(
    dailies.filter(({ daily, started }) => daily === dateOf(started)).map(({ attempt }) => attempt),
  )
  return dailies.filter(({ attempt, origin }) => onTheDay.has(attempt) || onTheDay.has(origin ?? attempt))
}

function dailyRecord(firstAttempts: readonly CaseSummary[], now: number): DailyRecord {
  const won = new Set(
    firstAttempts.filter((first) => first.outcome === 'won' && !first.assisted).map(({ daily }) => daily),
  )
  const finished = firstAttempts.filter(({ outcome }) => outcome)
  // A fork and its origin are both first attempts.
  const today =
    [...finished, ...firstAttempts.toReversed()].find(({ daily }) => daily === dateOf(now)) ?? null
  // A streak stands until today's case has been played.
  const newest = today?.outcome ? now : now - DAY
  let streak = 0
  while (won.has(dateOf(newest - streak * DAY))) streak++
  return { played: new Set(finished.map(({ daily }) => daily)).size, won: won.size, streak, today }
}
