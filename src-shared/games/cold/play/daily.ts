import { hashSeed } from '../../../solo/seed'
import type { Technique } from '../techniques'
import { GRADE_NAMES, type Grade } from '../terms'
import { HASH_DIGITS, type ColdSpec } from './code'

/** From Sunday. Each day's case is built round one technique. */
const WEEK: readonly { grade: Grade; flavour: string; technique: Technique }[] = [
  { grade: 4, flavour: 'Sunday Manhunt', technique: 'habit' },
  { grade: 2, flavour: 'Odd Monday', technique: 'parity' },
  { grade: 2, flavour: 'Tuesday Line-up', technique: 'line-up' },
  { grade: 2, flavour: 'By-law Wednesday', technique: 'by-law' },
  { grade: 3, flavour: 'Thursday Weigh-in', technique: 'scales' },
  { grade: 3, flavour: 'Friday Squeeze', technique: 'squeeze' },
  { grade: 4, flavour: 'Saturday Payoff', technique: 'cross-examination' },
]
/** Earlier days have cases of counts, and keep them. */
const MIXED_FROM = '2027-01-01'

const dayOf = (date: string) => WEEK[new Date(date).getUTCDay()]!

/** What the title calls a day's case. */
export function dailyFlavourOf(date: string): string {
  const { grade, flavour } = dayOf(date)
  return date < MIXED_FROM ? GRADE_NAMES[grade] : `${flavour} · ${GRADE_NAMES[grade]}`
}

export function coldDailyOf(date: string): ColdSpec {
  const hash = hashSeed(`cold daily case ${date}`)
  if (!hash.ok) throw new Error(hash.message)
  const { grade, technique } = dayOf(date)
  const mixed = date >= MIXED_FROM && ({ statements: 'mixed', technique } as const)
  return { rules: 'cold', source: 'dealt', ...mixed, grade, hash: hash.value.slice(0, HASH_DIGITS) }
}
