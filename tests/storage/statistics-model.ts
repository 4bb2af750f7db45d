import { addDays, utcDateOf } from '@shared/base/dates'

/** What the statistics must say, from one list of events in the order in which they happened. It has no files and no times. */
export class StatisticsModel {
  /** In the order in which something was first done in them. */
  readonly filed = []
  private readonly begun = []
  private readonly ended = []
  private readonly seenInFiles = new Set()

  begin(id, code, daily) {
    this.begun.push({ id, code, daily, helped: false, outcome: null, turns: 0 })
  }

  attempt(id) {
    return this.begun.find((attempt) => attempt.id === id)
  }

  /** A turn, a peek, or a start that gives up another attempt. */
  play(id, { outcome = null, helped = false, turns = 0 }) {
    const attempt = this.attempt(id)
    if (!this.filed.includes(attempt)) this.filed.push(attempt)
    attempt.helped ||= helped || this.seenInFiles.has(attempt.code)
    attempt.outcome = outcome
    attempt.turns += turns
    if (!outcome) return
    this.ended.push(attempt)
    this.seenInFiles.delete(attempt.code)
  }

  openFile(code) {
    if (!this.ended.some((attempt) => attempt.code === code)) this.seenInFiles.add(code)
  }

  openAt(code) {
    const latest = this.filed.findLast((attempt) => attempt.code === code)
    return latest?.outcome === null ? latest : undefined
  }

  statistics(now) {
    const isFirst = (attempt) => this.filed.find(({ code }) => code === attempt.code) === attempt
    const dailies = this.filed.filter((attempt) => attempt.daily && isFirst(attempt))
    const won = dailies
      .filter(({ outcome, helped }) => outcome === 'won' && !helped)
      .map(({ daily }) => daily)
    const today = utcDateOf(now)
    const settled = dailies.some(
      (attempt) => attempt.daily === today && this.openAt(attempt.code) !== attempt,
    )
    let streak = 0
    for (let day = settled ? today : addDays(today, -1); won.includes(day); day = addDays(day, -1)) streak++
    const noir = {
      clean: tallyOf(this.ended.filter((attempt) => !attempt.helped && isFirst(attempt))),
      assisted: tallyOf(this.ended.filter(({ helped }) => helped)),
      repeats: tallyOf(this.ended.filter((attempt) => !attempt.helped && !isFirst(attempt))),
    }
    const classic = { played: dailies.filter(({ outcome }) => outcome).length, won: won.length, streak }
    return { figures: { classic: { noir } }, calendar: { kinds: { classic } } }
  }
}

function tallyOf(attempts) {
  const runs = attempts
    .map(({ outcome }) => (outcome === 'won' ? 'w' : ' '))
    .join('')
    .split(' ')
    .map((run) => run.length)
  return {
    played: attempts.length,
    outcomes: { won: runs.reduce((sum, run) => sum + run) },
    streak: runs.at(-1),
    bestStreak: Math.max(...runs),
  }
}
