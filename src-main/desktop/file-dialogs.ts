import { accept, DONE, type Result } from '@shared/base/result'
import type { Replies } from '@shared/ipc'
import { dialog, type BrowserWindow } from 'electron'
import { dirname, join } from 'node:path'
import type { WantedFile } from '../handlers/desktop'
import { exportCase, shownName } from '../storage/player-files'

const SAVED_CASES = { name: 'Saved cases, matches and backups', extensions: ['json'] }
const CAVES = { name: 'Caves', extensions: ['txt', 'cave', 'csv', 'tsv'] }
const OUR_FILES = {
  name: 'Cases, matches, caves and backups',
  extensions: ['json', 'yaml', 'yml', ...CAVES.extensions],
}
const ALL_FILES = { name: 'All files', extensions: ['*'] }
const CHOICES = {
  any: { title: 'Open', filter: OUR_FILES },
  cave: { title: 'Open a cave', filter: CAVES },
  backup: { title: 'Restore a backup', filter: { name: 'Backups', extensions: ['json'] } },
}

/** Electron opens every dialog in Downloads, unless it is told where. */
let lastFolder: string | undefined

function remembered(path: string | undefined): string | undefined {
  if (path) lastFolder = dirname(path)
  return path
}

export async function chooseFile(window: BrowserWindow, wanted: WantedFile): Promise<string | null> {
  const chosen = await dialog.showOpenDialog(window, {
    title: CHOICES[wanted].title,
    defaultPath: lastFolder,
    filters: [CHOICES[wanted].filter, ALL_FILES],
    properties: ['openFile'],
  })
  return remembered(chosen.filePaths[0]) ?? null
}

export async function saveAs(
  window: BrowserWindow,
  name: string,
  record: object,
): Promise<Result<Replies['archive:export']>> {
  const { filePath } = await dialog.showSaveDialog(window, {
    title: 'Save',
    defaultPath: join(lastFolder ?? '', `wumpus-noir-${name}.json`),
    filters: [SAVED_CASES],
    properties: ['showOverwriteConfirmation'],
  })
  if (!filePath) return DONE
  remembered(filePath)
  const exported = await exportCase(filePath, record, 'w')
  return exported.ok ? accept({ name: shownName(filePath) }) : exported
}
