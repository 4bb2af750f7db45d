import { accept, DONE, refuse, type Result } from '@shared/base/result'
import { shownFileName, textIn, type NamedText } from '@shared/base/named-text'
import type { GivenFile } from '@shared/solo-ipc'
import { HEAD_BYTES, LARGEST_PLAYER_FILE, limitFor } from '@shared/base/limits'
import { createReadStream, rmSync } from 'node:fs'
import { writeFile } from 'node:fs/promises'
import { basename } from 'node:path'
import { replaceFile } from './replace-file'
import { causeOf, quietly } from './system-errors'

// Files that a player names, to open or to export.

const LOCK_WAIT_MS = 1000

export const shownName = (path: string): string => shownFileName(basename(path))

export async function openBytes(path: string): Promise<Result<GivenFile>> {
  try {
    // Reading until the limit is passed bounds pipes and devices too, which have no size to ask for.
    const chunks: Buffer[] = []
    let length = 0
    for await (const chunk of createReadStream(path, { highWaterMark: 2 ** 20 }) as AsyncIterable<Buffer>) {
      chunks.push(chunk)
      length += chunk.length
      if (length > LARGEST_PLAYER_FILE && length > limitFor(Buffer.concat(chunks, HEAD_BYTES))) break
    }
    return accept({ name: basename(path), bytes: Buffer.concat(chunks) })
  } catch (error) {
    return refuse('cannot-read', `Cannot open ${shownName(path)}: ${causeOf(error)}.`)
  }
}

export async function openText(path: string): Promise<Result<NamedText>> {
  const file = await openBytes(path)
  return file.ok ? textIn(file.value) : file
}

/** `flag` is `wx` where the player has not been asked about replacing a file. */
export async function exportCase(path: string, record: object, flag: 'w' | 'wx'): Promise<Result<null>> {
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
