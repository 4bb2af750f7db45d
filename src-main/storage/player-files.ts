import { LARGEST_CAVE_FILE, readCaveFile } from '@shared/cave/cave-file'
import type { Cave } from '@shared/cave/cave'
import { DONE, refuse, type Refusal, type Result } from '@shared/result'
import { Attempt } from '@shared/solo/attempt'
import { LARGEST_RECORD_FILE, type CaseRecord } from '@shared/solo/record'
import { plainText } from '@shared/text'
import { createReadStream } from 'node:fs'
import { writeFile } from 'node:fs/promises'
import { basename } from 'node:path'
import { buffer } from 'node:stream/consumers'
import { causeOf } from './system-errors'

// Files that a player names: their own caves, and saved cases.

export const shownName = (path: string): string => plainText(basename(path), 120)

export const openCaveFile = (path: string): Promise<Result<Cave>> =>
  open(path, LARGEST_CAVE_FILE, readCaveFile)

export const openCaseFile = (path: string): Promise<Result<Attempt>> =>
  open(path, LARGEST_RECORD_FILE, Attempt.read)

export function openCaseText(text: string): Result<Attempt> {
  const attempt = text.length > LARGEST_RECORD_FILE ? tooLarge(LARGEST_RECORD_FILE) : Attempt.read(text)
  return attempt.ok ? attempt : refuse(attempt.error, `Cannot open that file. ${attempt.message}`)
}

/** `flag` is `wx` where the player has not been asked about replacing a file. */
export async function exportCase(path: string, record: CaseRecord, flag: 'w' | 'wx'): Promise<Result<null>> {
  try {
    await writeFile(path, `${JSON.stringify(record)}\n`, { flag })
    return DONE
  } catch (error) {
    return refuse('cannot-write', `Cannot write ${shownName(path)}: ${causeOf(error)}.`)
  }
}

const tooLarge = (limit: number): Refusal =>
  refuse(
    'too-large',
    `It is over the limit of ${limit >= 2 ** 20 ? `${limit / 2 ** 20} MiB` : `${limit / 2 ** 10} KiB`}.`,
  )

async function open<T>(path: string, limit: number, read: (text: string) => Result<T>): Promise<Result<T>> {
  let bytes: Buffer
  try {
    // Reading one byte past the limit bounds pipes and devices too, which have no size to ask for.
    bytes = await buffer(createReadStream(path, { end: limit }))
  } catch (error) {
    return refuse('cannot-read', `Cannot open ${shownName(path)}: ${causeOf(error)}.`)
  }
  const result = bytes.length > limit ? tooLarge(limit) : read(new TextDecoder().decode(bytes))
  return result.ok ? result : refuse(result.error, `Cannot open ${shownName(path)}. ${result.message}`)
}
