import { lengthOf, resultOf, tagsOf, termsOf, timeText } from '@shared/solo/archive/card'
import { searchCases } from '@shared/solo/archive/search'
import type { CaseSummary, DailyRecord, GradeTally, Statistics, Tally } from '@shared/solo/archive/summary'
import { GRADE_NAMES, GRADES, type Grade } from '@shared/games/cold/terms'
import { OUTCOME_NAMES } from '@shared/games/classic/story/facts'
import { dateOf } from '@shared/solo/request'
import { OUTCOMES } from '@shared/games/classic/terms'
import { counted, plainText, quoted } from '@shared/base/text'
import { say, style } from '../../print/style'
import { bar } from './print-advice'
import type { MatchStatistics } from '@shared/lan/records/summary'

const PAGE = 10
const TALLY_NAMES = { clean: 'first attempts', assisted: 'assisted', repeats: 'repeats' }

/** A case keeps its number whatever the search, so that "show" can name it. */
export function printCases(all: readonly CaseSummary[], search: string, page: number): void {
  if (all.length === 0) return say('The archive is empty.')
  const { matching, cases } = searchCases(all, search, (page - 1) * PAGE, PAGE)
  if (matching === 0) return say(`No case answers to ${quoted(search)}.`)
  const pages = Math.ceil(matching / PAGE)
  if (page < 1 || page > pages)
    return say(`${search ? 'That search' : 'The archive'} has ${counted(pages, 'page')}.`)
  for (const { place, title, summary } of cases) {
    const result = [resultOf(summary), lengthOf(summary), ...tagsOf(summary)].join(', ')
    say(`${String(place + 1).padStart(4)}  ${style.lamplight(plainText(title, 80))}: ${result}`)
    say(style.dim(`      ${dateOf(summary.started)}  ${termsOf(summary)}  ${plainText(summary.code, 30)}`))
  }
  const next = search ? `cases ${plainText(search, 100)} page ${page + 1}` : `cases ${page + 1}`
  if (pages > 1)
    say(style.dim(`Page ${page} of ${pages}.${page < pages ? ` Type "${next}" for the next.` : ''}`))
}

export function printStatistics({ solo, daily, cold, matches }: Statistics & MatchStatistics): void {
  for (const [rules, tallies] of Object.entries(solo)) {
    for (const kind of ['clean', 'assisted', 'repeats'] as const) {
      if (tallies[kind].played > 0) printTally(`${rules}, ${TALLY_NAMES[kind]}`, tallies[kind])
    }
  }
  for (const grade of GRADES) if (cold.grades[grade].played > 0) printGrade(grade, cold.grades[grade])
  if (cold.others > 0)
    say(`${counted(cold.others, 'other cold case')}: repeats, the campaign’s and written ones.`)
  printDaily('Daily cases', daily)
  printDaily('Daily cold cases', cold.daily)
  for (const [species, { won, walkover, lost, drawn, kills }] of Object.entries(matches)) {
    say(
      `Matches as a ${species}: ${won} won, ${counted(walkover, 'walkover')}, ${lost} lost, ${drawn} drawn, ${counted(kills, 'kill')}.`,
    )
  }
}

function printTally(title: string, { played, outcomes, streak, bestStreak, medianWinTurns }: Tally): void {
  const pace = medianWinTurns === null ? '' : `, median win in ${counted(medianWinTurns, 'turn')}`
  say(`${style.bold(title)}: ${played} played, streak ${streak} (best ${bestStreak})${pace}`)
  for (const outcome of OUTCOMES) printShare(OUTCOME_NAMES[outcome], outcomes[outcome], played)
}

function printGrade(
  grade: Grade,
  { played, closed, withoutGuess, withoutHelp, best, medianSeconds }: GradeTally,
): void {
  const times = best ? `, best time ${timeText(best.seconds)}, median ${timeText(medianSeconds!)}` : ''
  say(`${style.bold(`cold, ${GRADE_NAMES[grade]}`)}: ${played} played${times}`)
  const rows = { Closed: closed, 'Without a guess': withoutGuess, 'And without help': withoutHelp }
  for (const [name, count] of Object.entries(rows)) printShare(name, count, played)
}

function printShare(name: string, count: number, played: number): void {
  say(`  ${name.padEnd(22)}${bar(count / played)} ${count} (${Math.round((100 * count) / played)}%)`)
}

function printDaily(title: string, { played, won, streak, today }: DailyRecord): void {
  say(`${title}: ${played} played, ${won} won unassisted, a streak of ${counted(streak, 'day')}.`)
  if (today) say(`  Today: ${resultOf(today)}, ${lengthOf(today)}.`)
}
