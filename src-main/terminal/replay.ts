import { clockText, roleText } from '@shared/lan/story/facts'
import { recordedDeathText, recordResult, recordTitle } from '@shared/lan/story/replay'
import { tallyText } from '@shared/games/turf/story/facts'
import type { MatchRecord } from '@shared/lan/records/record'
import { deathsOf, talliesOfRecord } from '@shared/lan/records/timeline'
import { printTurnByTurn, loadPrinters } from './play/print-case'
import { say, style, wrap } from '../print/style'
import { orWrongCall } from '../print/wrong-call'
import { openPlayerFile } from '../solo/open-file'
import { runHere } from '@shared/cases'
import { CASE_KINDS } from '@shared/games'
import { kindNamed } from '@shared/solo/case-kind'

function printMatch(record: MatchRecord): void {
  say(style.bold(`${recordTitle(record)}, ${clockText(record.length)}, on ${record.ended.slice(0, 10)}`))
  for (const death of deathsOf(record))
    say(wrap(`${clockText(death.at)}  ${recordedDeathText(record, death)}`))
  say(`\n${recordResult(record)}`)
  for (const [seat, tally] of talliesOfRecord(record).entries())
    say(wrap(`${record.seats[seat]!.label}, ${roleText(record.seats[seat]!)}: ${tallyText(tally)}.`))
}

export async function runReplay(file: string): Promise<void> {
  const saved = orWrongCall(await openPlayerFile(file, 'saved case', 'recorded match'))
  if (saved.holds === 'recorded match') return printMatch(saved.record)
  const { attempt } = saved
  if (attempt.awaitsVerdict) await kindNamed(CASE_KINDS, attempt.kind).judge!(attempt, runHere)
  await loadPrinters()
  printTurnByTurn(attempt)
}
