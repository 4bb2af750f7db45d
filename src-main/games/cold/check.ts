import { listOf, quoted } from '@shared/base/text'
import { DISTRICT_NAMES, DISTRICTS } from '@shared/cave/district'
import { readColdCaseFile, remarksOnCaseFile, LARGEST_COLD_CASE_FILE } from '@shared/games/cold/case-file'
import { districtNamed } from '@shared/games/cold/file/read'
import { surveyOf, surveyOfDraft } from '@shared/games/cold/file/survey'
import { reportOn } from '@shared/games/cold/story/report'
import { existsSync } from 'node:fs'
import { openText, shownName } from '../../storage/player-files'
import { say, wrap } from '../../print/style'
import { exitWith } from '../../print/wrong-call'

/** Exits 1 if the case is unsound, and 2 if there is no such file to check. */
export async function runCheck(file: string | undefined, district: string | undefined): Promise<void> {
  if (file === undefined && district === undefined) exitWith('Name a case file, or give --district NAME.', 2)
  if (district !== undefined) for (const line of await survey(district)) say(line)
  if (file === undefined) return
  const text = await textOf(file)
  const coldCase = readColdCaseFile(text, shownName(file))
  if (!coldCase.ok) exitWith(coldCase.message, 1)
  for (const line of [...reportOn(coldCase.value, shownName(file)), ...remarksOnCaseFile(text)])
    say(wrap(line))
}

async function textOf(file: string): Promise<string> {
  const text = await openText(file)
  if (text.ok && text.value.text.length > LARGEST_COLD_CASE_FILE)
    exitWith(
      `Cannot open ${text.value.name}. It is over the limit of ${LARGEST_COLD_CASE_FILE / 1024} KiB.`,
      1,
    )
  return text.ok ? text.value.text : exitWith(text.message, text.error === 'cannot-read' ? 2 : 1)
}

async function survey(nameOrFile: string): Promise<string[]> {
  const name = districtNamed(nameOrFile)
  if (name) return surveyOf(DISTRICTS[name])
  if (!existsSync(nameOrFile))
    exitWith(
      `${quoted(nameOrFile)} is neither a district nor a file. Choose ${listOf(DISTRICT_NAMES, 'or')}.`,
      2,
    )
  const lines = surveyOfDraft(await textOf(nameOrFile))
  return lines.ok
    ? lines.value
    : exitWith(`Cannot find a district in ${shownName(nameOrFile)}. ${lines.message}`, 1)
}
