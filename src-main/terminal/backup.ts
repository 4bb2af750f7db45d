import { backupOf, checkBackup, type Kept } from '@shared/backup/backup'
import { BACKUP_FORMAT, startsAsBackup } from '@shared/base/limits'
import { textIn } from '@shared/base/named-text'
import type { Result } from '@shared/base/result'
import { readStored } from '@shared/base/stored'
import { counted } from '@shared/base/text'
import { runHere } from '@shared/cases'
import { statSync } from 'node:fs'
import { z } from 'zod'
import { say } from '../print/style'
import { exitWith } from '../print/wrong-call'
import { storedSession } from '../solo/stored-session'
import { DataFolder } from '../storage/data-folder'
import { matchChecksOf } from '../storage/match-checks'
import { exportCase, openBytes, shownName } from '../storage/player-files'
import { SettingsFile } from '../storage/settings-file'
import { quietly } from '../storage/system-errors'

function open(dataDir: string | undefined): Kept & { folder: DataFolder } {
  const folder = new DataFolder(dataDir, (trouble) => process.stderr.write(`${trouble}\n`))
  const session = storedSession(folder, { jobs: runHere })
  return { folder, session, settings: new SettingsFile(folder), matchChecks: matchChecksOf(folder) }
}

const orExit = <T>(result: Result<T>): T =>
  result.ok ? result.value : exitWith(result.message, result.error === 'cannot-read' ? 2 : 1)

export async function runBackup(path: string, dataDir: string | undefined): Promise<void> {
  const backup = orExit(await backupOf(open(dataDir)))
  const loss = await lossByReplacing(path, backup.cases)
  if (loss) exitWith(`${shownName(path)} was left as it is. ${loss}`, 1)
  orExit(await exportCase(path, backup, 'w'))
  say(`Backed up ${counted(backup.cases.length, 'case')} to ${shownName(path)}.`)
}

export async function runRestore(path: string, dataDir: string | undefined): Promise<void> {
  const file = orExit(await openBytes(path))
  const kept = open(dataDir)
  const told = orExit(orExit(await checkBackup(kept, file)).restore())
  kept.folder.close()
  if (kept.folder.hasUnsaved)
    exitWith('Some of the backup was not restored. Mend that, and restore it again.', 1)
  say(told)
}

const earlierSchema = z.object({
  format: z.literal(BACKUP_FORMAT),
  cases: z.array(z.object({ attempt: z.string() })),
})

/** Typing `backup` for `restore`, or the wrong folder, must not cost a player his only copy. */
async function lossByReplacing(path: string, cases: readonly { attempt: string }[]): Promise<string | null> {
  let isVacant = true
  let isFile = false
  quietly(() => {
    const found = statSync(path)
    isFile = found.isFile()
    isVacant = isFile && found.size === 0
  })
  if (isVacant) return null
  const file = isFile ? await openBytes(path) : null
  if (!file?.ok || !startsAsBackup(file.value.bytes)) return 'It is not an earlier backup. Give another name.'
  const text = textIn(file.value)
  const earlier = text.ok ? readStored(text.value.text, earlierSchema, Infinity) : text
  const kept = new Set(cases.map(({ attempt }) => attempt))
  const lost = earlier.ok ? earlier.value.cases.filter(({ attempt }) => !kept.has(attempt)).length : 0
  return lost > 0
    ? `It holds ${counted(lost, 'case')} that this data folder lacks. Restore it first, or give another name.`
    : null
}
