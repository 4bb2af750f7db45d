import { readFileSync, rmSync, writeFileSync } from 'node:fs'
import { blockFor, isRunning } from './processes'
import { codeOf, quietly } from './system-errors'

const POLL_MS = 2
/** A holder that takes longer has been suspended, and must not stop this copy too. */
const LONGEST_WAIT_MS = 1000

/** Does `work` while it holds the file at `path`. Where no file can be made, it does it all the same. */
export function withLock(path: string, work: () => void): void {
  for (let waited = 0; waited < LONGEST_WAIT_MS && isTaken(path); waited += POLL_MS) blockFor(POLL_MS)
  try {
    work()
  } finally {
    quietly(() => rmSync(path))
  }
}

/** Takes it, unless a running copy has it. */
function isTaken(path: string): boolean {
  try {
    writeFileSync(path, String(process.pid), { flag: 'wx' })
    return false
  } catch (error) {
    if (codeOf(error) !== 'EEXIST') return false
    quietly(() => {
      const holder = Number(readFileSync(path, 'utf8'))
      if (holder && !isRunning(holder)) rmSync(path)
    })
    return true
  }
}
