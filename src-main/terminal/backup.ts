import { backupOf, checkBackup, fieldsIn, type Kept } from '@shared/backup/backup'
import { parseWith } from '@shared/base/parse'
import type { Result } from '@shared/base/result'
import { counted, listOf } from '@shared/base/text'
import { runHere } from '@shared/cases'
import { someOf } from '@shared/solo/backup-part'
import { statSync, type Stats } from 'node:fs'
import { z } from 'zod'
import { say } from '../print/style'
import { exitWith } from '../print/wrong-call'
import { storedSession } from '../solo/stored-session'
import { DataFolder } from '../storage/data-folder'
import { matchChecksOf } from '../storage/match-checks'
import { exportCase, openBytes, openText, shownName } from '../storage/player-files'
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
  const kept = open(dataDir)
  const { root } = kept.folder
  if (!statOf(root)?.isDirectory()) exitWith(`There is no data folder at ${root}, so nothing to back up.`, 1)
  const backup = orExit(await backupOf(kept))
  const loss = await lossByReplacing(path, backup)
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

/** What would be missed most, and no more of it than tells one from another. */
const holdingsSchema = z.object({
  cases: z.array(z.object({ started: z.string(), actions: z.array(z.unknown()) })),
  matches: z.array(z.object({ id: z.string() })),
  matchLog: z.array(z.unknown()),
})
type Holdings = z.output<typeof holdingsSchema>

function lacking(earlier: Holdings, now: Holdings): string[] {
  // By its start, since a restore may have given an attempt another id.
  const turns = new Map<string, number>()
  for (const { started, actions } of now.cases)
    turns.set(started, Math.max(actions.length, turns.get(started) ?? 0))
  const cases = earlier.cases.filter(({ started, actions }) => actions.length > (turns.get(started) ?? -1))
  const missing = (list: 'matches' | 'matchLog') => {
    const kept = new Set(now[list].map((each) => JSON.stringify(each)))
    return earlier[list].filter((each) => !kept.has(JSON.stringify(each))).length
  }
  return [
    ...someOf(cases.length, 'case'),
    ...someOf(missing('matches'), 'recorded match', 'recorded matches'),
    ...someOf(missing('matchLog'), 'match result'),
  ]
}

/** Typing `backup` for `restore`, or the wrong folder, must not cost a player his only copy. */
async function lossByReplacing(path: string, backup: object): Promise<string | null> {
  const found = statOf(path)
  if (!found || (found.isFile() && found.size === 0)) return null
  if (!found.isFile()) return 'It is not a file. Give another name.'
  const text = await openText(path)
  const fields = text.ok ? fieldsIn(text.value.text) : text
  const earlier = fields.ok ? parseWith(holdingsSchema, fields.value) : fields
  if (!earlier.ok) return `${earlier.message} Give another name.`
  const lost = lacking(earlier.value, holdingsSchema.parse(backup))
  return lost.length > 0
    ? `It holds ${listOf(lost)} that this data folder lacks. Restore it first, or give another name.`
    : null
}

function statOf(path: string): Stats | undefined {
  let found: Stats | undefined
  quietly(() => (found = statSync(path)))
  return found
}
