import { clockText } from '@shared/base/text'
import type { MatchRecord } from '@shared/lan/match-record'
import { kindOf } from '@shared/lan/records/read-record'
import { printTurnByTurn, loadPrinters } from './play/print-case'
import { say, style, wrap } from '../print/style'
import { orWrongCall } from '../print/wrong-call'
import { openPlayerFile } from '../solo/open-file'
import { runHere } from '@shared/cases'
import { CASE_KINDS, MATCH_KINDS } from '@shared/games'
import { kindNamed } from '@shared/solo/case-kind'

function printMatch(record: MatchRecord): void {
  const { title, records } = kindOf(MATCH_KINDS, record)!
  const { course, seats } = records.lines(record)
  say(style.bold(`${title}, ${clockText(record.length)}, on ${record.ended.slice(0, 10)}`))
  for (const line of [...course, '', records.headline(record), ...seats]) say(wrap(line))
}

export async function runReplay(file: string): Promise<void> {
  const saved = orWrongCall(await openPlayerFile(file, 'saved case', 'recorded match'))
  if (saved.holds === 'recorded match') return printMatch(saved.record)
  const { attempt } = saved
  if (attempt.awaitsVerdict) await kindNamed(CASE_KINDS, attempt.kind).judge!(attempt, runHere)
  await loadPrinters()
  printTurnByTurn(attempt)
}
