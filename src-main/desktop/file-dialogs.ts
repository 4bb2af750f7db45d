import { accept, DONE, type Result } from '@shared/base/result'
import type { Replies } from '@shared/ipc'
import { dialog, type BrowserWindow } from 'electron'
import { dirname, join } from 'node:path'
import { exportCase, shownName } from '../storage/player-files'

const SAVED_CASES = { name: 'Saved cases and matches', extensions: ['json'] }
const CAVES = { name: 'Caves', extensions: ['txt', 'cave', 'csv', 'tsv'] }
const OUR_FILES = {
  name: 'Cases, matches and caves',
  extensions: ['json', 'yaml', 'yml', ...CAVES.extensions],
}
const ALL_FILES = { name: 'All files', extensions: ['*'] }

/** Electron opens every dialog in Downloads, unless it is told where. */
let lastFolder: string | undefined

function remembered(path: string | undefined): string | undefined {
  if (path) lastFolder = dirname(path)
  return path
}

export async function chooseFile(window: BrowserWindow, wanted: 'any' | 'cave'): Promise<string | null> {
  const chosen = await dialog.showOpenDialog(window, {
    title: wanted === 'cave' ? 'Open a cave' : 'Open',
    defaultPath: lastFolder,
    filters: [wanted === 'cave' ? CAVES : OUR_FILES, ALL_FILES],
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
    title: 'Export',
    defaultPath: join(lastFolder ?? '', `wumpus-noir-${name}.json`),
    filters: [SAVED_CASES],
    properties: ['showOverwriteConfirmation'],
  })
  if (!filePath) return DONE
  remembered(filePath)
  const exported = await exportCase(filePath, record, 'w')
  return exported.ok ? accept({ name: shownName(filePath) }) : exported
}
