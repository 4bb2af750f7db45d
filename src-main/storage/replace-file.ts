import { existsSync, mkdirSync, realpathSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { dirname } from 'node:path'
import { blockFor, isRunning } from './processes'
import { codeOf, quietly } from './system-errors'

const LOCK_POLL_MS = 20
const CREATE_WAIT_MS = 1000
const OWN_TEMPORARY = /\.tmp-(\d{1,10})$/

/** On Windows a virus scanner or an indexer that has a file open stops it being replaced, for a while. */
export const isLock = (error: unknown): boolean =>
  (error as NodeJS.ErrnoException).syscall === 'rename' &&
  ['EPERM', 'EACCES', 'EBUSY'].includes(codeOf(error)!)

/**
 * All or nothing, and on the disk before it returns. The usual libraries for this hook the exit signals,
 * and so can end the process in the middle of its goodbye.
 */
export function replaceFile(path: string, text: string, lockWaitMs: number): void {
  const exists = existsSync(path)
  const target = exists ? realpathSync(path) : path
  const temporary = `${target}.tmp-${process.pid}`
  try {
    writeFileSync(temporary, text, { flush: true, mode: exists ? statSync(target).mode : undefined })
    renameOnceUnlocked(temporary, target, lockWaitMs)
  } catch (error) {
    quietly(() => rmSync(temporary))
    throw error
  }
}

/**
 * Makes all of these new files, or throws and leaves none. They are not flushed one by one, which would take minutes
 * for thousands: whatever they are copied from is still there after a power cut.
 */
export function createAll(files: readonly [path: string, text: string][]): void {
  const temporary = (path: string) => `${path}.tmp-${process.pid}`
  let renamed = 0
  try {
    for (const folder of new Set(files.map(([path]) => dirname(path)))) mkdirSync(folder, { recursive: true })
    for (const [path, text] of files) writeFileSync(temporary(path), text)
    for (const [path] of files) {
      renameOnceUnlocked(temporary(path), path, CREATE_WAIT_MS)
      renamed++
    }
  } catch (error) {
    for (const [index, [path]] of files.entries())
      quietly(() => rmSync(index < renamed ? path : temporary(path)))
    throw error
  }
}

function renameOnceUnlocked(from: string, to: string, lockWaitMs: number): void {
  for (let waited = 0; ; waited += LOCK_POLL_MS) {
    try {
      return renameSync(from, to)
    } catch (error) {
      if (!isLock(error) || waited >= lockWaitMs) throw error
      blockFor(LOCK_POLL_MS)
    }
  }
}

/** Removes the file if it is one that a copy was writing when it was killed. */
export function removeIfAbandoned(path: string): void {
  const writer = Number(OWN_TEMPORARY.exec(path)?.[1])
  if (writer && (writer === process.pid || !isRunning(writer))) quietly(() => rmSync(path))
}
