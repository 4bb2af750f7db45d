import { medianOf, tableOf } from '../../../base/tables'
import type { Filed } from '../../../solo/record'
import { GRADES } from '../terms'
import type { ColdSummary } from './record'

/** First tries at one grade's dealt cases. Each count is part of the one before. */
export interface GradeTally {
  played: number
  closed: number
  withoutGuess: number
  withoutHelp: number
  /** Of those closed without a guess or help. */
  best: ColdSummary | null
  medianSeconds: number | null
}

/** `others` is the finished cases that no grade counts: repeats, and written ones. */
export function coldStatistics(finished: readonly Filed<ColdSummary>[]) {
  const graded = finished.filter(({ repeat, written }) => !repeat && !written)
  return {
    grades: tableOf(GRADES, (grade) => gradeTallyOf(graded.filter((summary) => summary.grade === grade))),
    others: finished.length - graded.length,
  }
}
export type ColdStatistics = ReturnType<typeof coldStatistics>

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
