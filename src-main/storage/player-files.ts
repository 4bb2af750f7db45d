import { LARGEST_CAVE_FILE, readCaveFile } from '@shared/cave/cave-file'
import type { Cave } from '@shared/cave/cave'
import { LARGEST_COLD_CASE_FILE } from '@shared/games/cold/case-file'
import { isMatchRecord, readMatchRecord } from '@shared/lan/records/read-record'
import type { MatchRecord } from '@shared/lan/records/record'
import { accept, DONE, refuse, type Result } from '@shared/base/result'
import { Attempt } from '@shared/solo/attempt'
import { LARGEST_RECORD_FILE } from '@shared/solo/record'
import { plainText } from '@shared/base/text'
import { createReadStream, rmSync } from 'node:fs'
import { writeFile } from 'node:fs/promises'
import { basename } from 'node:path'
import { buffer } from 'node:stream/consumers'
import { readAsText } from './decode'
import { replaceFile } from './replace-file'
import { causeOf, quietly } from './system-errors'

// Files that a player names: their own caves, and saved cases.

const LOCK_WAIT_MS = 1000

export const shownName = (path: string): string => plainText(basename(path), 120)

export const openCaveFile = (path: string): Promise<Result<Cave>> =>
  open(path, LARGEST_CAVE_FILE, readCaveFile)

/** Only its text: checking it may take long, which is the session's business. */
export const openWrittenCase = (path: string): Promise<Result<string>> =>
  open(path, LARGEST_COLD_CASE_FILE, accept)

export const openCaseFile = (path: string): Promise<Result<Attempt>> =>
  open(path, LARGEST_RECORD_FILE, Attempt.read)

export type Saved = Attempt | MatchRecord

const readSaved = (text: string): Result<Saved> =>
  isMatchRecord(text) ? readMatchRecord(text) : Attempt.read(text)

/** A saved case, or a recorded match. */
export const openSavedFile = (path: string): Promise<Result<Saved>> =>
  open(path, LARGEST_RECORD_FILE, readSaved)

/** The same, for a file that was dropped on the window. */
export function openSavedBytes(bytes: Uint8Array): Result<Saved> {
  const saved = readWithin(bytes, LARGEST_RECORD_FILE, readSaved)
  return saved.ok ? saved : refuse(saved.error, `Cannot open that file. ${saved.message}`)
}

/** `flag` is `wx` where the player has not been asked about replacing a file. */
export async function exportCase(
  path: string,
  record: Attempt['record'] | MatchRecord,
  flag: 'w' | 'wx',
): Promise<Result<null>> {
  const text = `${JSON.stringify(record)}\n`
  try {
    if (flag === 'w') replaceFile(path, text, LOCK_WAIT_MS)
    else await writeFile(path, text, { flag })
    return DONE
  } catch (error) {
    // Past opening, the new file is ours, and what there is of it would stand in the way of another try.
    if (flag === 'wx' && (error as NodeJS.ErrnoException).syscall !== 'open') quietly(() => rmSync(path))
    return refuse('cannot-write', `Cannot write ${shownName(path)}: ${causeOf(error)}.`)
  }
}

function readWithin<T>(bytes: Uint8Array, limit: number, read: (text: string) => Result<T>): Result<T> {
  if (bytes.length <= limit) return readAsText(bytes, read)
  const size = limit >= 2 ** 20 ? `${limit / 2 ** 20} MiB` : `${limit / 2 ** 10} KiB`
  return refuse('too-large', `It is over the limit of ${size}.`)
}

async function open<T>(path: string, limit: number, read: (text: string) => Result<T>): Promise<Result<T>> {
  let bytes: Buffer
  try {
    // Reading one byte past the limit bounds pipes and devices too, which have no size to ask for.
    bytes = await buffer(createReadStream(path, { end: limit }))
  } catch (error) {
    return refuse('cannot-read', `Cannot open ${shownName(path)}: ${causeOf(error)}.`)
  }
  const result = readWithin(bytes, limit, read)
  return result.ok ? result : refuse(result.error, `Cannot open ${shownName(path)}. ${result.message}`)
}
