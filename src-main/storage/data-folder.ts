import { DONE, refuse, type Result } from '@shared/base/result'
import { NEWER_FORMAT } from '@shared/base/stored'
import envPaths from 'env-paths'
import { randomUUID } from 'node:crypto'
import { mkdirSync, readdirSync, readFileSync, renameSync, rmSync, statSync } from 'node:fs'
import { basename, dirname, join, resolve } from 'node:path'
import { readAsText } from '@shared/base/decode'
import { withLock } from './lock'
import { createAll, removeIfAbandoned } from './replace-file'
import { causeOf, codeOf, quietly } from './system-errors'
import { describeFailure, WriteQueue } from './write-queue'
import type { Store } from '@shared/solo/store'

/** The line end comes first, so that a line torn by a crash does not spoil the next. */
const asLines = (values: readonly unknown[]): string =>
  values.map((value) => `\n${JSON.stringify(value)}`).join('')

/**
 * The folder that holds all that is stored. Nothing here throws: trouble is told, and the game plays on.
 * What could not be written yet reads back as if it had been.
 */
export class DataFolder implements Store {
  readonly root: string
  private readonly writes: WriteQueue
  private readonly told = new Set<string>()
  /** Files that could not be read or moved aside, and so must not be written over. */
  private readonly untouchable = new Set<string>()

  constructor(
    root: string | undefined,
    private readonly onTrouble: (message: string, settles?: string) => void,
  ) {
    this.root = resolve(root ?? envPaths('wumpus-noir', { suffix: '' }).data)
    this.writes = new WriteQueue(this.root, onTrouble)
  }

  path(name: string): string {
    return join(this.root, name)
  }

  /** On the way, it clears up after copies that were killed while saving. */
  list(folder: string): string[] {
    const names = this.reading(folder, (path) => readdirSync(path)) ?? []
    for (const name of names) if (name.includes('.tmp-')) removeIfAbandoned(this.path(join(folder, name)))
    const waiting = [...this.writes.waiting.keys()].filter((name) => dirname(name) === folder)
    return waiting.length === 0 ? names : [...new Set([...names, ...waiting.map((name) => basename(name))])]
  }

  revisionOf(name: string): string | null {
    if (this.writes.waiting.has(name)) return null
    const file = this.reading(name, (path) => statSync(path))
    return file && `${file.mtimeMs}:${file.size}`
  }

  remove(name: string): void {
    this.writes.waiting.delete(name)
    quietly(() => rmSync(this.path(name)))
  }

  private bytes(name: string): Buffer | null {
    const waiting = this.writes.waiting.get(name)
    const written = waiting && !waiting.append ? null : this.reading(name, (path) => readFileSync(path))
    return waiting ? Buffer.concat([written ?? Buffer.alloc(0), Buffer.from(waiting.text)]) : written
  }

  /** Null if the file is missing, newer than this release, or damaged. A damaged one is set aside. */
  read<T>(name: string, parse: (text: string) => Result<T>): T | null {
    const bytes = this.bytes(name)
    if (bytes === null) return null
    const parsed = readAsText(bytes, parse)
    if (parsed.ok) return parsed.value
    if (parsed.error === NEWER_FORMAT || parsed.error === 'newer-code') {
      this.untouchable.add(name)
      this.tell(`${name} was left as it is. ${parsed.message}`)
    } else {
      this.setAside(name, parsed.message)
    }
    return null
  }

  /** A file of JSON Lines. A bad line costs that line only. */
  readLines<T>(name: string, parse: (line: string) => Result<T>): T[] {
    // Latin-1 keeps each byte as it is, so that every line can be decoded by itself.
    const written = (this.bytes(name)?.toString('latin1') ?? '').split(/[\r\n]/)
    const lines = written
      .map((line) => Buffer.from(line, 'latin1'))
      .filter((line) => line.toString().trim() !== '')
      .map((line) => readAsText(line, parse))
    const skipped = lines.find((line) => !line.ok)
    if (skipped) this.tell(`A line of ${name} was skipped. ${skipped.message}`)
    return lines.flatMap((line) => (line.ok ? [line.value] : []))
  }

  /** All or nothing. It is on the disk when this returns, or else as soon as the disk will take it. */
  write(name: string, value: unknown): void {
    if (this.untouchable.has(name)) return
    this.writes.add(name, { text: `${JSON.stringify(value)}\n`, append: false })
  }

  writeAll(entries: readonly [name: string, value: unknown][]): Result<null> {
    try {
      createAll(entries.map(([name, value]) => [this.path(name), `${JSON.stringify(value)}\n`]))
      return DONE
    } catch (error) {
      return refuse('cannot-write', `Cannot save in ${this.root}: ${describeFailure(error)}.`)
    }
  }

  get hasUnsaved(): boolean {
    return this.writes.waiting.size > 0
  }

  append(name: string, values: readonly unknown[]): void {
    this.writes.add(name, { text: asLines(values), append: true })
  }

  alone(work: () => void): void {
    withLock(this.path('lock'), work)
  }

  /** Tries once more to write whatever is waiting. The process does the same as it exits. */
  close(): void {
    this.writes.lastTry()
  }

  tell(message: string): void {
    if (this.told.has(message)) return
    this.told.add(message)
    this.onTrouble(message)
  }

  private reading<T>(name: string, read: (path: string) => T): T | null {
    try {
      const content = read(this.path(name))
      this.untouchable.delete(name)
      return content
    } catch (error) {
      if (codeOf(error) === 'ENOENT' || codeOf(error) === 'ENOTDIR') {
        this.untouchable.delete(name)
        return null
      }
      this.untouchable.add(name)
      this.tell(`Cannot read ${this.path(name)}: ${causeOf(error)}.`)
      return null
    }
  }

  private setAside(name: string, why: string): void {
    const aside = this.path(join('damaged', `${basename(name)}.${randomUUID().slice(0, 8)}`))
    try {
      mkdirSync(dirname(aside), { recursive: true })
      renameSync(this.path(name), aside)
      this.tell(`${name} is damaged, and was set aside as ${aside}. ${why}`)
    } catch {
      this.untouchable.add(name)
      this.tell(`${name} is damaged, and was left as it is. ${why}`)
    }
  }
}
