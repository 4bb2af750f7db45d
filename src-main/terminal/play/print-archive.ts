import type { CaseSummary, Statistics, Tally } from '@shared/archive/summary'
import { OUTCOME_NAMES } from '@shared/narrative/facts'
import { dateOf } from '@shared/solo/request'
import { OUTCOMES } from '@shared/solo/terms'
import { counted } from '@shared/text'
import { say, style } from '../style'
import { bar } from './print-advice'

const PAGE = 15
const TALLY_NAMES = { clean: 'first attempts', assisted: 'assisted', repeats: 'repeats' }

export function printCases(cases: readonly CaseSummary[], page: number): void {
  if (cases.length === 0) return say('The archive is empty.')
  const pages = Math.ceil(cases.length / PAGE)
  if (page < 1 || page > pages) return say(`The archive has ${counted(pages, 'page')}.`)
  const first = (page - 1) * PAGE
  for (const [index, summary] of cases.slice(first, first + PAGE).entries()) {
    const { started, rules, caveKind, outcome, turns } = summary
    const remarks = (['daily', 'assisted', 'repeat'] as const).filter((remark) => summary[remark])
    const result = [outcome ? OUTCOME_NAMES[outcome] : 'Still open', counted(turns, 'turn'), ...remarks].join(
      ', ',
    )
    say(
      `${String(first + index + 1).padStart(4)}  ${dateOf(started)}  ${rules.padEnd(8)}${caveKind.padEnd(14)}${result}`,
    )
  }
  if (pages > 1)
    say(
      style.dim(`Page ${page} of ${pages}.${page < pages ? ` Type "cases ${page + 1}" for the next.` : ''}`),
    )
}

export function printStatistics({ solo, daily, matches }: Statistics): void {
  for (const [rules, tallies] of Object.entries(solo)) {
    for (const kind of ['clean', 'assisted', 'repeats'] as const) {
      if (tallies[kind].played > 0) printTally(`${rules}, ${TALLY_NAMES[kind]}`, tallies[kind])
    }
  }
  say(
    `Daily cases: ${daily.played} played, ${daily.won} won unassisted, a streak of ${counted(daily.streak, 'day')}.`,
  )
  for (const [species, { won, lost, drawn, kills }] of Object.entries(matches)) {
    say(`Matches as a ${species}: ${won} won, ${lost} lost, ${drawn} drawn, ${counted(kills, 'kill')}.`)
  }
}

function printTally(title: string, { played, outcomes, streak, bestStreak, medianWinTurns }: Tally): void {
  const pace = medianWinTurns === null ? '' : `, median win in ${counted(medianWinTurns, 'turn')}`
  say(`${style.bold(title)}: ${played} played, streak ${streak} (best ${bestStreak})${pace}`)
  for (const outcome of OUTCOMES) {
    const share = outcomes[outcome] / played
    say(
      `  ${OUTCOME_NAMES[outcome].padEnd(22)}${bar(share)} ${outcomes[outcome]} (${Math.round(100 * share)}%)`,
    )
  }
}
