import { backupOf, checkBackup } from '@shared/backup/backup'
import { readdirSync, readFileSync } from 'node:fs'
import { join, relative } from 'node:path'
import { matchChecksOf } from '../../src-main/storage/match-checks'
import { loggedMatches } from '../../src-main/storage/match-log'
import { MatchRecords } from '../../src-main/storage/match-records'
import { SettingsFile } from '../../src-main/storage/settings-file'
import { valueOf } from '../support/cases'
import { openCopy } from './copies'

/** A copy of the game that can back up and restore, as a desktop unless it is `inBrowser`. */
export function openDevice(root = undefined, clock = undefined, inBrowser = false) {
  const copy = openCopy(root, clock)
  const { session, folder } = copy
  const settings = new SettingsFile(folder)
  const kept = { session, settings, matchChecks: inBrowser ? undefined : matchChecksOf(folder) }
  async function restore(text) {
    const checked = await checkBackup(kept, { name: 'backup.json', bytes: Buffer.from(text) })
    return checked.ok ? checked.value.restore() : checked
  }
  return {
    ...copy,
    settings,
    backUp: async () => JSON.stringify(valueOf(await backupOf(kept))),
    tryToRestore: restore,
    restore: async (text) => valueOf(await restore(text)),
    /** All that a player can be shown of the past. */
    past: async () => ({
      cases: await session.summaries(),
      ...(await session.past.statistics()),
      campaign: await session.kindOf({ kind: 'cold' }).intents['campaign:progress'].answer(session),
      matches: new MatchRecords(folder).cards(),
      log: loggedMatches(folder),
    }),
  }
}

/** Every file's text, by its path. */
export const filesIn = (root) =>
  Object.fromEntries(
    readdirSync(root, { recursive: true, withFileTypes: true })
      .filter((entry) => entry.isFile())
      .map(({ parentPath, name }) => join(parentPath, name))
      .map((path) => [relative(root, path), readFileSync(path, 'utf8')]),
  )
