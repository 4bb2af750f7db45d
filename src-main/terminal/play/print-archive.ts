import { localDateOf } from '@shared/base/dates'
import { counted, plainText, quoted } from '@shared/base/text'
import type { MatchStatistics } from '@shared/lan/records/summary'
import type { Dailies } from '@shared/solo/archive/calendar'
import type { CaseStatistics, PastCases } from '@shared/solo/session/past-cases'
import { say, style } from '../../print/style'
import { printerFor } from './print-case'

const PAGE = 10

/** A case keeps its number whatever the search, so that "show" can name it. */
export async function printCases(past: PastCases, search: string, page: number): Promise<void> {
  const { total, matching, cases } = await past.search(search, (page - 1) * PAGE, PAGE)
  if (total === 0) return say('The archive is empty.')
  if (matching === 0) return say(`No case answers to ${quoted(search)}.`)
  const pages = Math.ceil(matching / PAGE)
  if (page < 1 || page > pages)
    return say(`${search ? 'That search' : 'The archive'} has ${counted(pages, 'page')}.`)
  for (const { place, title, terms, result, length, tags, summary } of cases) {
    say(
      `${String(place + 1).padStart(4)}  ${style.lamplight(plainText(title, 80))}: ${[result, length, ...tags].join(', ')}`,
    )
    say(style.dim(`      ${localDateOf(summary.started)}  ${terms}  ${plainText(summary.code, 30)}`))
  }
  const next = search ? `cases ${plainText(search, 100)} page ${page + 1}` : `cases ${page + 1}`
  if (pages > 1)
    say(style.dim(`Page ${page} of ${pages}.${page < pages ? ` Type "${next}" for the next.` : ''}`))
}

export function printStatistics({ figures, calendar }: CaseStatistics, { matches }: MatchStatistics): void {
  for (const [kind, own] of Object.entries(figures)) printerFor({ kind }).printStatistics(own as never)
  for (const [kind, dailies] of Object.entries(calendar.kinds))
    printDaily(dailies.request.rules ? `Daily ${kind} cases` : 'Daily cases', dailies)
  for (const { title, role, won, walkover, lost, drawn, kills } of matches) {
    const killed = kills === null ? '' : `, ${counted(kills, 'kill')}`
    say(
      `${title}, ${role}: ${won} won, ${counted(walkover, 'walkover')}, ${lost} lost, ${drawn} drawn${killed}.`,
    )
  }
}

function printDaily(title: string, { played, won, streak, today }: Dailies): void {
  say(`${title}: ${played} played, ${won} won unassisted, a streak of ${counted(streak, 'day')}.`)
  if (today) say(`  Today: ${today.result}, ${today.length}.`)
}
