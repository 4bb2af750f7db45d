import { readStored } from '@shared/base/stored'
import { z } from 'zod'
import type { DataFolder } from './data-folder'

// The deals that the player has seen in somebody else's file.

const SEEN = 'seen.jsonl'

const lineSchema = z.object({ version: z.literal(1), case: z.string() })

export const wasSeen = (folder: DataFolder, code: string): boolean =>
  folder.readLines(SEEN, (line) => readStored(line, lineSchema)).some((line) => line.case === code)

export function noteSeen(folder: DataFolder, code: string): void {
  folder.append(SEEN, [{ version: 1, case: code }])
}
