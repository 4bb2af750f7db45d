import type { CaveKind } from '../../cave/catalogue'
import type { ColdOutcome, Grade } from '../../games/cold/terms'
import type { Outcome, RuleSetName } from '../../games/classic/terms'

interface CommonSummary {
  attempt: string
  /** The attempt that a fork carries on. The two count as one. */
  origin?: string
  code: string
  /** The UTC date, for a daily case. */
  daily: string | null
  started: number
  turns: number
  assisted: boolean
  /** Whether an earlier attempt had the same code. */
  repeat: boolean
}

export interface ClassicSummary extends CommonSummary {
  rules: RuleSetName
  caveKind: CaveKind
  fair: boolean
  outcome: Outcome | null
}

export interface ColdSummary extends CommonSummary {
  rules: 'cold'
  grade: Grade
  /** The district's title. */
  district: string
  /** A written case's own. Any other takes its title from its code. */
  title?: string
  campaign?: number
  outcome: ColdOutcome | null
  /** Null until the end. */
  guesses: number | null
  /** The time spent working on it. */
  seconds: number
}

/** One attempt, as a line of the archive. */
export type CaseSummary = ClassicSummary | ColdSummary

/** What an attempt can say of itself, without the archive. */
export type OwnSummary = Omit<ClassicSummary, 'repeat'> | Omit<ColdSummary, 'repeat'>

export interface Tally {
  played: number
  outcomes: Record<Outcome, number>
  streak: number
  bestStreak: number
  /** Wins by their number of turns. The last place counts all the longer ones too. */
  winTurns: number[]
  medianWinTurns: number | null
}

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

export interface DailyRecord {
  played: number
  won: number
  streak: number
  today: CaseSummary | null
}

export interface Statistics {
  /** Finished cases. `clean` is first attempts without help. */
  solo: Record<RuleSetName, Record<'clean' | 'assisted' | 'repeats', Tally>>
  daily: DailyRecord
  /** `others` is the finished cold cases that no grade counts: repeats, and those of the campaign or of a file. */
  cold: { grades: Record<Grade, GradeTally>; others: number; daily: DailyRecord }
}
