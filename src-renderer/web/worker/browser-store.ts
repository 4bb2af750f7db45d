import type { Result } from '@shared/base/result'
import { NEWER_FORMAT } from '@shared/base/stored'
import type { Store } from '@shared/solo/store'
import { openDB, type DBSchema, type IDBPDatabase } from 'idb'
import pLimit from 'p-limit'
import { Drawers, type Drawer } from './drawers'

const DATABASE = 'wumpus-noir'
const DATABASE_VERSION = 1
const RETRY_MS = 5000

const CLEARED =
  'This browser has cleared your progress. What you play from now on is kept, and Settings can restore a backup.'

interface Schema extends DBSchema {
  drawers: { key: string; value: Drawer; indexes: { revision: number } }
}

function troubleOf({ name }: Error): string {
  if (name === 'QuotaExceededError')
    return 'This browser’s storage is full, so what you play now is lost when the tab closes. Free some space, or back up in Settings.'
  if (name === 'VersionError')
    return 'A newer version of this page keeps your progress now, so what you play here is not kept. Reload the page.'
  return 'This browser does not let the page keep anything, so what you play is lost when the tab closes. You can back up in Settings.'
}

/**
 * A `Store` over IndexedDB. It is read from a copy in memory, so all work on it is done in turns: one transaction,
 * which shuts out other tabs, takes in their changes, lets the work run and stores what it changed.
 * What could not be stored reads back as if it had been, and is tried again.
 */
export class BrowserStore implements Store {
  /** Why nothing can be kept just now. */
  trouble: string | null = null
  private readonly drawers = new Drawers()
  private readonly turns = pLimit(1)
  private database: IDBPDatabase<Schema> | null = null
  private turnsToCome = 0
  private working = false
  private readonly held: (() => void)[] = []
  private retry: number | undefined
  /** Keys that a newer release wrote, which must not be written over. */
  private readonly untouchable = new Set<string>()

  constructor(private readonly tell: (text: string, settles?: string) => void) {}

  /** The turn lasts until `work` first waits for something other than a settled promise. */
  inTurn<T>(work: () => T | Promise<T>): Promise<T> {
    this.turnsToCome++
    return new Promise((resolve) => void this.turns(() => this.turn(() => resolve((async () => work())()))))
  }

  /** Runs `show` once all that has been written is stored, or has been said not to be. */
  whenStored(show: () => void): void {
    if (this.turnsToCome === 0) show()
    else this.held.push(show)
  }

  read<T>(key: string, parse: (text: string) => Result<T>): T | null {
    const text = this.drawers.textOf(key)
    if (text === null) return null
    const parsed = parse(text)
    if (parsed.ok) return parsed.value
    if (parsed.error === NEWER_FORMAT || parsed.error === 'newer-code') {
      if (!this.untouchable.has(key)) this.tell(`${key} was left as it is. ${parsed.message}`)
      this.untouchable.add(key)
    } else {
      this.drawers.append(`damaged/${key}`, text)
      this.remove(key)
      this.tell(`${key} is damaged, and was set aside. ${parsed.message}`)
    }
    return null
  }

  write(key: string, value: unknown): void {
    if (this.untouchable.has(key)) return
    this.drawers.set(key, `${JSON.stringify(value)}\n`)
    this.storeSoon()
  }

  append(key: string, values: readonly unknown[]): void {
    this.drawers.append(key, values.map((value) => `\n${JSON.stringify(value)}`).join(''))
    this.storeSoon()
  }

  remove(key: string): void {
    if (this.drawers.textOf(key) === null) return
    this.drawers.set(key, null)
    this.storeSoon()
  }

  list(folder: string): string[] {
    return this.drawers.keysIn(`${folder}/`).map((key) => key.slice(folder.length + 1))
  }

  revisionOf(key: string): string | null {
    return this.drawers.revisionOf(key)?.toString() ?? null
  }

  close(): void {
    this.storeSoon()
  }

  /** For what is written outside any turn. */
  private storeSoon(): void {
    if (!this.working && this.turns.pendingCount === 0) void this.inTurn(() => {})
  }

  private async turn(work: () => void): Promise<void> {
    let worked = false
    const fresh = !this.database
    try {
      this.database ??= await this.connect()
      const { store, done } = this.database.transaction('drawers', 'readwrite')
      // A request that fails is reported twice.
      done.catch(() => {})
      // The database may have been cleared while there was no connection.
      const since = IDBKeyRange.lowerBound(fresh ? 0 : this.drawers.revision, true)
      const news = await store.index('revision').getAll(since)
      const { revision } = this.drawers
      if (fresh) this.drawers.forgetStored()
      this.drawers.adopt(news)
      if (revision === 0) this.drawers.dropOverwrites()
      if (this.drawers.revision < revision) this.tell(CLEARED)
      worked = this.working = true
      work()
      // An idle request keeps the transaction open while the work's promises settle.
      await store.getKey('')
      this.working = false
      const changes = this.drawers.toStore()
      await Promise.all([...changes.drawers.map((drawer) => store.put(drawer)), done])
      changes.done()
      this.report(null)
    } catch (error) {
      if ((error as Error).name !== 'QuotaExceededError') this.disconnect()
      // Safari drops the connection of a tab that has been out of sight.
      if (!worked && !fresh && !this.database) return this.turn(work)
      this.report(troubleOf(error as Error))
      this.working = true
      if (!worked) work()
      await new Promise((settled) => setTimeout(settled))
      this.working = false
    }
    this.turnsToCome--
    if (this.trouble || !this.drawers.changed) for (const show of this.held.splice(0)) show()
  }

  private report(trouble: string | null): void {
    clearTimeout(this.retry)
    if (trouble) this.retry = setTimeout(() => this.drawers.changed && this.storeSoon(), RETRY_MS)
    if (trouble === this.trouble) return
    const before = this.trouble!
    this.trouble = trouble
    if (trouble) this.tell(trouble)
    else this.tell('Your progress is kept again, and nothing was lost.', before)
  }

  private connect() {
    return openDB<Schema>(DATABASE, DATABASE_VERSION, {
      upgrade: (database) =>
        database.createObjectStore('drawers', { keyPath: 'name' }).createIndex('revision', 'revision'),
      blocking: () => this.disconnect(),
      terminated: () => this.disconnect(),
    })
  }

  private disconnect(): void {
    this.database?.close()
    this.database = null
  }
}
