import { mkdtempSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'

export const PROJECT = resolve(import.meta.dirname, '..', '..')

/** `npm test` points TMPDIR at a folder of its own, and removes that afterwards. */
export const scratchFolder = () => mkdtempSync(join(tmpdir(), 'wumpus-noir-test-'))
