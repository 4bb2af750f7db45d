import { clockText, roleText } from '@shared/lan/story/facts'
import { recordedDeathText, recordResult, recordTitle } from '@shared/lan/story/replay'
import { tallyText } from '@shared/games/turf/story/facts'
import type { MatchRecord } from '@shared/lan/records/record'
import { deathsOf, talliesOfRecord } from '@shared/lan/records/timeline'
import { openSavedFile } from '../storage/player-files'
import { printTurnByTurn } from './play/print-case'
import { say, style, wrap } from '../print/style'
import { orWrongCall } from './wrong-call'

function printMatch(record: MatchRecord): void {
  say(style.bold(`${recordTitle(record)}, ${clockText(record.length)}, on ${record.ended.slice(0, 10)}`))
  for (const death of deathsOf(record))
    say(wrap(`${clockText(death.at)}  ${recordedDeathText(record, death)}`))
  say(`\n${recordResult(record)}`)
  for (const [seat, tally] of talliesOfRecord(record).entries())
    say(wrap(`${record.seats[seat]!.label}, ${roleText(record.seats[seat]!)}: ${tallyText(tally)}.`))
}

export async function runReplay(file: string): Promise<void> {
  const saved = orWrongCall(await openSavedFile(file))
  if ('format' in saved) printMatch(saved)
  else printTurnByTurn(saved)
}
