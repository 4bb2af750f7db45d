import type { Replies } from '@shared/ipc'
import type { MatchRecord } from '@shared/lan/records/record'
import { accept, DONE, type Result } from '@shared/base/result'
import type { Attempt } from '@shared/solo/attempt'
import { dialog, type BrowserWindow, type FileFilter } from 'electron'
import { dirname, join } from 'node:path'
import {
  exportCase,
  openCaveFile,
  openSavedFile,
  openWrittenCase,
  shownName,
  type Saved,
} from '../storage/player-files'

const SAVED_CASES = { name: 'Saved cases and matches', extensions: ['json'] }
const CASE_FILES = { name: 'Case files', extensions: ['yaml', 'yml'] }
const CAVES = { name: 'Caves', extensions: ['txt', 'cave', 'csv', 'tsv'] }
const ALL_FILES = { name: 'All files', extensions: ['*'] }

/** Electron opens every dialog in Downloads, unless it is told where. */
let lastFolder: string | undefined

function remembered(path: string | undefined): string | undefined {
  if (path) lastFolder = dirname(path)
  return path
}

async function chooseFile(
  window: BrowserWindow,
  title: string,
  filter: FileFilter,
): Promise<string | undefined> {
  const chosen = await dialog.showOpenDialog(window, {
    title,
    defaultPath: lastFolder,
    filters: [filter, ALL_FILES],
    properties: ['openFile'],
  })
  return remembered(chosen.filePaths[0])
}

export async function chooseCave(window: BrowserWindow): Promise<Result<Replies['cave:open']>> {
  const path = await chooseFile(window, 'Open a cave', CAVES)
  if (!path) return DONE
  const cave = await openCaveFile(path)
  return cave.ok ? accept({ name: shownName(path), exits: cave.value }) : cave
}

export async function chooseCase(window: BrowserWindow): Promise<Result<Saved | null>> {
  const path = await chooseFile(window, 'Open a saved case', SAVED_CASES)
  return path ? openSavedFile(path) : DONE
}

export async function chooseWrittenCase(window: BrowserWindow) {
  const path = await chooseFile(window, 'Open a case file', CASE_FILES)
  if (!path) return DONE
  const text = await openWrittenCase(path)
  return text.ok ? accept({ caseText: text.value, caseName: shownName(path) }) : text
}

export async function saveAs(
  window: BrowserWindow,
  name: string,
  record: Attempt['record'] | MatchRecord,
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
