import { accept, DONE, refuse, type Result } from '@shared/base/result'
import { plainText } from '@shared/base/text'
import { LARGEST_PLAYER_FILE } from '@shared/base/limits'
import { createReadStream, rmSync } from 'node:fs'
import { writeFile } from 'node:fs/promises'
import { basename } from 'node:path'
import { buffer } from 'node:stream/consumers'
import { readAsText } from './decode'
import { replaceFile } from './replace-file'
import { causeOf, quietly } from './system-errors'

// Files that a player names, to open or to export.

const LOCK_WAIT_MS = 1000

export const shownName = (path: string): string => plainText(basename(path), 120)

export interface NamedText {
  name: string
  text: string
}

/** Whatever is wrong with a file is said of it by name. */
export const refusedIn = <T>(name: string, result: Result<T>): Result<T> =>
  result.ok ? result : refuse(result.error, `Cannot open ${name}. ${result.message}`)

export function textIn(path: string, bytes: Uint8Array): Result<NamedText> {
  const name = shownName(path)
  const tooLarge = refuse('too-large', `It is over the limit of ${LARGEST_PLAYER_FILE / 2 ** 20} MiB.`)
  return refusedIn(
    name,
    bytes.length > LARGEST_PLAYER_FILE ? tooLarge : readAsText(bytes, (text) => accept({ name, text })),
  )
}

export async function openText(path: string): Promise<Result<NamedText>> {
  try {
    // Reading one byte past the limit bounds pipes and devices too, which have no size to ask for.
    return textIn(path, await buffer(createReadStream(path, { end: LARGEST_PLAYER_FILE })))
  } catch (error) {
    return refuse('cannot-read', `Cannot open ${shownName(path)}: ${causeOf(error)}.`)
  }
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
