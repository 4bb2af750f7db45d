import type { Result } from '@shared/result'
import { NEWER_FORMAT } from '@shared/stored'
import { writeFileSync } from 'atomically'
import envPaths from 'env-paths'
import { randomUUID } from 'node:crypto'
import { appendFileSync, mkdirSync, readdirSync, readFileSync, renameSync } from 'node:fs'
import { basename, dirname, join, resolve } from 'node:path'
import { causeOf, codeOf } from './system-errors'

/** How long a write waits for a virus scanner or an indexer to let go of a file. */
const BUSY_WAIT_MS = 100

/** The folder that holds all that is stored. Nothing here throws: trouble is told once, and the game plays on. */
export class DataFolder {
  readonly root: string
  private saveFailed = false
  private readonly told = new Set<string>()
  /** Files that could not be read or moved aside, and so must not be written over. */
  private readonly untouchable = new Set<string>()

  constructor(
    root: string | undefined,
    private readonly onTrouble: (message: string) => void,
  ) {
    this.root = resolve(root ?? envPaths('wumpus-noir', { suffix: '' }).data)
  }

  path(name: string): string {
    return join(this.root, name)
  }

  list(folder: string): string[] {
    return this.reading(folder, (path) => readdirSync(path)) ?? []
  }

  bytes(name: string): Buffer | null {
    return this.reading(name, (path) => readFileSync(path))
  }

  lines(name: string): string[] {
    return (this.text(name) ?? '').split('\n').filter((line) => line.trim() !== '')
  }

  /** Null if the file is missing, newer than this release, or damaged. A damaged one is set aside. */
  read<T>(name: string, parse: (text: string) => Result<T>): T | null {
    const text = this.text(name)
    if (text === null) return null
    const parsed = parse(text)
    if (parsed.ok) return parsed.value
    if (parsed.error === NEWER_FORMAT || parsed.error === 'newer-code') {
      this.untouchable.add(name)
      this.tell(`${name} was left as it is. ${parsed.message}`)
    } else {
      this.setAside(name, parsed.message)
    }
    return null
  }

  /** All or nothing, and on the disk before it returns. */
  write(name: string, value: unknown): boolean {
    return this.writing(name, (path) =>
      writeFileSync(path, `${JSON.stringify(value)}\n`, { timeout: BUSY_WAIT_MS }),
    )
  }

  /** Adds lines in one write, so that several copies can share the file. */
  append(name: string, values: readonly unknown[]): boolean {
    // The line end comes first, so that a line torn by a crash does not spoil the next.
    const text = values.map((value) => `\n${JSON.stringify(value)}`).join('')
    return this.writing(name, (path) => appendFileSync(path, text))
  }

  tell(message: string): void {
    if (this.told.has(message)) return
    this.told.add(message)
    this.onTrouble(message)
  }

  private text(name: string): string | null {
    const bytes = this.bytes(name)
    return bytes && new TextDecoder().decode(bytes)
  }

  private reading<T>(name: string, read: (path: string) => T): T | null {
    try {
      const content = read(this.path(name))
      this.untouchable.delete(name)
      return content
    } catch (error) {
      if (codeOf(error) === 'ENOENT' || codeOf(error) === 'ENOTDIR') return null
      this.untouchable.add(name)
      this.tell(`Cannot read ${this.path(name)}: ${causeOf(error)}.`)
      return null
    }
  }

  private writing(name: string, write: (path: string) => void): boolean {
    if (this.untouchable.has(name)) return false
    try {
      mkdirSync(dirname(this.path(name)), { recursive: true })
      write(this.path(name))
      return true
    } catch (error) {
      const cause = codeOf(error) === 'EEXIST' ? 'a file is in the way' : causeOf(error)
      if (!this.saveFailed)
        this.tell(`Cannot save in ${this.root}: ${cause}. You can play on, but nothing is being kept.`)
      this.saveFailed = true
      return false
    }
  }

  private setAside(name: string, why: string): void {
    const aside = join('damaged', `${basename(name)}.${randomUUID().slice(0, 8)}`)
    if (this.writing(aside, (path) => renameSync(this.path(name), path))) {
      this.tell(`${name} is damaged, and was set aside as ${this.path(aside)}. ${why}`)
    } else {
      this.untouchable.add(name)
      this.tell(`${name} is damaged, and was left as it is. ${why}`)
    }
  }
}
