import type { Attempt } from '@shared/solo/attempt'
import { attemptIdSchema } from '@shared/solo/record'
import { readStored } from '@shared/base/stored'
import { z } from 'zod'
import type { DataFolder } from './data-folder'

const BOOKMARK = 'current.json'

/** The case last in hand. It carries the code, since a case has no file until something is done in it. */
const bookmarkSchema = z.object({ version: z.literal(1), attempt: attemptIdSchema, case: z.string() })

export const readBookmark = (folder: DataFolder) =>
  folder.read(BOOKMARK, (text) => readStored(text, bookmarkSchema))

export function writeBookmark(folder: DataFolder, attempt: Attempt): void {
  // Reading first sets a damaged file aside, and spares a newer one.
  if (readBookmark(folder)?.attempt === attempt.id) return
  folder.write(BOOKMARK, { version: 1, attempt: attempt.id, case: attempt.record.case })
}
