import { z } from 'zod'
import { BACKUP_FORMAT, LARGEST_BACKUP, startsAsBackup } from '../base/limits'
import { shownFileName, textIn } from '../base/named-text'
import { accept, refuse, type Result } from '../base/result'
import { newerThan, readStored } from '../base/stored'
import { listOf } from '../base/text'
import type { BackupPart, Merge } from '../solo/backup-part'
import type { CaseSession } from '../solo/session/case-session'
import { writeAll } from '../solo/store'
import { casesPart, seenPart } from './cases-part'
import { keptUnread, matchLogPart, matchRecordsPart, type MatchChecks } from './matches-part'
import { settingsPart, type ChosenSettings, type DeviceSort } from './settings-part'

const VERSION = 1

const NOT_A_BACKUP = refuse('wrong-file', 'It is not a backup of Wumpus Noir.')

/** All that is kept on one device. Its session has a store. */
export interface Kept {
  session: CaseSession
  settings: ChosenSettings
  /** Only a desktop has them. */
  matchChecks?: MatchChecks
}

export interface CheckedBackup {
  cases: number
  /** Says what it brought, in a sentence. */
  restore(): Result<string>
}

function partsOf({ session, settings, matchChecks }: Kept): BackupPart[] {
  const [store, archive] = [session.store!, session.archive!]
  const device: DeviceSort = matchChecks ? 'desktop' : 'browser'
  const checks = matchChecks ?? keptUnread(store)
  return [
    casesPart(store, archive, session.kinds),
    ...session.kinds.flatMap((kind) => kind.backupPart?.(store) ?? []),
    seenPart(archive),
    matchRecordsPart(store, checks),
    matchLogPart(store, checks),
    settingsPart(settings, device),
  ]
}

export async function backupOf(kept: Kept): Promise<Result<{ cases: unknown[] }>> {
  await kept.session.judged()
  const backup: Record<string, unknown> = { format: BACKUP_FORMAT, version: VERSION }
  for (const part of partsOf(kept)) backup[part.field] = await part.save()
  return JSON.stringify(backup).length < LARGEST_BACKUP
    ? accept(backup as { cases: unknown[] })
    : refuse('too-large', `There is more here than the ${LARGEST_BACKUP / 2 ** 20} MiB that a backup holds.`)
}

/** Checks all of a file, and changes nothing. */
export async function checkBackup(
  kept: Kept,
  file: { name: string; bytes: Uint8Array },
): Promise<Result<CheckedBackup>> {
  const named = textIn(file)
  if (!named.ok && (named.error === 'not-utf-8' || startsAsBackup(file.bytes))) return named
  const refused = ({ error, message }: { error: string; message: string }) =>
    refuse(error, `Cannot restore ${shownFileName(file.name)}, so nothing was changed. ${message}`)
  const fields = named.ok ? fieldsIn(named.value.text) : NOT_A_BACKUP
  if (!fields.ok) return refused(fields)

  const merges: Merge[] = []
  for (const part of partsOf(kept)) {
    const merge = await part.check(fields.value[part.field])
    if (!merge.ok) return refused(merge)
    merges.push(merge.value)
  }

  function restore(): Result<string> {
    const written = writeAll(
      kept.session.store!,
      merges.flatMap((merge) => merge.newKeys?.() ?? []),
    )
    if (!written.ok) return refused(written)
    const changes = merges.flatMap((merge) => merge.finish())
    kept.session.followArchive()
    return accept(
      changes.length > 0 ? `Restored ${listOf(changes)}.` : 'All of that backup was here already.',
    )
  }
  return accept({ cases: (fields.value.cases as unknown[]).length, restore })
}

const OTHER_FILES: Record<string, string> = {
  'wumpus-noir-case': 'It is one saved case, not a backup.',
  'wumpus-noir-match': 'It is one recorded match, not a backup.',
}

export function fieldsIn(text: string): Result<Record<string, unknown>> {
  if (!/^\s*(\{|$)/.test(text)) return NOT_A_BACKUP
  const json = readStored(text, z.looseObject({}), Infinity)
  if (!json.ok) return json
  const { format, version } = json.value
  if (format !== BACKUP_FORMAT) {
    const other = Object.entries(OTHER_FILES).find(([tag]) => tag === format)
    return other ? refuse('wrong-file', other[1]) : NOT_A_BACKUP
  }
  return (
    newerThan(VERSION, json.value) ??
    (version === VERSION ? json : refuse('damaged', 'Its version is damaged.'))
  )
}
