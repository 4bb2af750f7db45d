import { medianOf, tableOf } from '../../base/tables'
import type { Filed } from '../../solo/record'
import type { ClassicSummary } from './record'
import { OUTCOMES, RULE_SET_NAMES, type Outcome } from './terms'

const LONGEST_CHARTED_WIN = 30

export interface Tally {
  played: number
  outcomes: Record<Outcome, number>
  streak: number
  bestStreak: number
  /** Wins by their number of turns. The last place counts all the longer ones too. */
  winTurns: number[]
  medianWinTurns: number | null
}

/** For each rule set. `clean` is first attempts without help. */
export const classicStatistics = (finished: readonly Filed<ClassicSummary>[]) =>
  tableOf(RULE_SET_NAMES, (rules) => {
    const own = finished.filter((summary) => summary.rules === rules)
    return {
      clean: tallyOf(own.filter(({ assisted, repeat }) => !assisted && !repeat)),
      assisted: tallyOf(own.filter(({ assisted }) => assisted)),
      repeats: tallyOf(own.filter(({ assisted, repeat }) => !assisted && repeat)),
    }
  })
export type ClassicStatistics = ReturnType<typeof classicStatistics>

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
