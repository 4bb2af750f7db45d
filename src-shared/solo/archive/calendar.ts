import { addDays, localDateOf, nextMidnight, utcDateOf } from '../../base/dates'
import type { CaseKind } from '../case-kind'
import type { Filed } from '../record'
import { dailyRequestOf } from '../request'
import { cardOf } from './card'

/** The first try at one day's case. One that is `late` was begun after its day, and stands apart from the streak. */
export interface Day extends Pick<Filed, 'attempt' | 'outcome' | 'assisted' | 'dropped'> {
  result: string
  length: string
  late: boolean
}

const isClean = ({ outcome, assisted }: Filed) => outcome === 'won' && !assisted

/** Whether a streak that reached `win` was still alive at `time`, when it was `date`. A win by UTC's days keeps UTC's deadline too. */
function stands(win: Filed, date: string, time: number): boolean {
  const nextDay = addDays(win.daily!, 1)
  return date <= nextDay || (win.timing === 'on-utc-day' && utcDateOf(time) <= nextDay)
}

/** A case that was played ahead counts once its day has come. West of Greenwich, a win by UTC's days may lie a day ahead. */
function streakOf(onTime: readonly Filed[], now: number): number {
  const today = localDateOf(now)
  const finished = onTime
    // While days were UTC's, starting over left the streak standing until the day's end.
    .filter(({ outcome, dropped, timing }) => outcome || (dropped && timing !== 'on-utc-day'))
    .filter(({ daily, timing }) => daily! <= (timing === 'on-utc-day' ? addDays(today, 1) : today))
    .sort((a, b) => b.daily!.localeCompare(a.daily!))
  let streak = 0
  let [date, time] = [today, now]
  for (const first of finished) {
    if (!isClean(first) || !stands(first, date, time)) break
    streak++
    ;[date, time] = [first.daily!, first.started]
  }
  return streak
}

/** Each kind's daily cases, by the player's own calendar. The attempts come newest first. */
export function calendarOf(kinds: readonly CaseKind[], attempts: readonly Filed[], now: number) {
  const today = localDateOf(now)
  function dailiesOf(kind: CaseKind) {
    const byDate = new Map<string, Filed>()
    // A first try may lie in several records, each carrying on another. The best of them speaks for the day.
    const rank = (first: Filed) => (isClean(first) ? 3 : first.outcome ? 2 : first.dropped ? 0 : 1)
    for (const first of attempts.filter((each) => each.kind === kind.name && each.daily && !each.repeat)) {
      const other = byDate.get(first.daily!)
      if (!other || rank(first) > rank(other)) byDate.set(first.daily!, first)
    }
    const days: Record<string, Day> = {}
    for (const [date, first] of byDate) {
      const { attempt, outcome, assisted, dropped, timing } = first
      const { result, length } = cardOf(kinds, first)
      days[date] = { attempt, outcome, assisted, dropped, result, length, late: timing === 'late' }
    }
    const onTime = [...byDate.values()].filter(({ timing }) => timing !== 'late')
    return {
      /** Asks for today's case or, with a `date`, for that day's. */
      request: dailyRequestOf(kinds, kind),
      flavour: kind.flavourOf?.(today) ?? null,
      played: onTime.filter(({ outcome }) => outcome).length,
      won: onTime.filter(isClean).length,
      streak: streakOf(onTime, now),
      today: days[today] ?? null,
      days,
    }
  }
  return {
    today,
    nextAt: nextMidnight(now),
    kinds: Object.fromEntries(kinds.map((kind) => [kind.name, dailiesOf(kind)])),
  }
}
export type Calendar = ReturnType<typeof calendarOf>
export type Dailies = Calendar['kinds'][string]
