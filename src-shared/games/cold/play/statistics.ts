import { medianOf, tableOf } from '../../../base/tables'
import type { Filed } from '../../../solo/record'
import { TECHNIQUE_IDS, type Technique } from '../techniques'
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

/** What a breakthrough that took a hint or luck is reckoned to have saved. */
const UNAIDED_SECONDS = 120

/** `others` is the finished cases that no grade counts: repeats, and written ones. */
export function coldStatistics(finished: readonly Filed<ColdSummary>[]) {
  const graded = finished.filter(({ repeat, written }) => !repeat && !written)
  return {
    grades: tableOf(GRADES, (grade) => gradeTallyOf(graded.filter((summary) => summary.grade === grade))),
    techniques: techniqueTallies(finished.filter(({ repeat }) => !repeat)),
    others: finished.length - graded.length,
  }
}
export type ColdStatistics = ReturnType<typeof coldStatistics>

/** How a technique has gone, in all first attempts that called for it. */
export interface TechniqueTally {
  technique: Technique
  met: number
  hinted: number
  /** Guessed past, slipped at or given up at. */
  missed: number
  medianSeconds: number
}

/** The costliest first. */
function techniqueTallies(finished: readonly ColdSummary[]): TechniqueTally[] {
  const efforts = finished.flatMap((summary) => summary.efforts)
  const tallies = TECHNIQUE_IDS.flatMap((technique) => {
    const own = efforts.filter((effort) => effort.technique === technique)
    const made = (how: string) => own.filter((effort) => effort.how === how).length
    const medianSeconds = medianOf(own.map(({ seconds }) => seconds))
    if (medianSeconds === null || technique === 'counting') return []
    return {
      technique,
      met: own.length,
      hinted: made('hinted'),
      missed: made('guessed') + made('slipped'),
      medianSeconds,
    }
  })
  const costOf = ({ met, hinted, missed, medianSeconds }: TechniqueTally) =>
    medianSeconds + (UNAIDED_SECONDS * (hinted + missed)) / met
  return tallies.sort((a, b) => costOf(b) - costOf(a))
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
