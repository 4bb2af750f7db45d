import { readColdCaseFile } from '@shared/games/cold/case-file'
import { reportOn } from '@shared/games/cold/story/report'
import { openWrittenCase, shownName } from '../storage/player-files'
import { say, wrap } from './style'
import { exitWith } from './wrong-call'

/** Exits 1 if the case is unsound, and 2 if there is no such file to check. */
export async function runCheck(file: string): Promise<void> {
  const text = await openWrittenCase(file)
  if (!text.ok) exitWith(text.message, text.error === 'cannot-read' ? 2 : 1)
  const coldCase = readColdCaseFile(text.value, shownName(file))
  if (!coldCase.ok) exitWith(coldCase.message, 1)
  for (const line of reportOn(coldCase.value, shownName(file))) say(wrap(line))
}
