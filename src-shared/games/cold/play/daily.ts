import type { Grade } from '../terms'
import { hashSeed } from '../../../solo/seed'
import { HASH_DIGITS, type ColdSpec } from './code'

/** From Sunday. */
const GRADE_BY_WEEKDAY: readonly Grade[] = [4, 2, 2, 2, 3, 3, 4]

export const dailyGradeOf = (date: string): Grade => GRADE_BY_WEEKDAY[new Date(date).getUTCDay()]!

export function coldDailyOf(date: string): ColdSpec {
  const hash = hashSeed(`cold daily case ${date}`)
  if (!hash.ok) throw new Error(hash.message)
  return { rules: 'cold', source: 'dealt', grade: dailyGradeOf(date), hash: hash.value.slice(0, HASH_DIGITS) }
}
