import { accept, refuse } from '@shared/base/result'
import { Attempt } from '@shared/solo/attempt'
import { attemptIdSchema } from '@shared/solo/record'
import { statSync } from 'node:fs'
import { setImmediate as breathe } from 'node:timers/promises'
import { addToIndex, CaseIndex, latestSaveIn, type IndexEntry } from './case-index'
import type { DataFolder } from './data-folder'
import { filingByClock, filingSchema, inOrderOf, progressOf, type Filed, type Filing } from './filing'

const CASES = 'cases'
const SUFFIX = '.json'
/** How much of a lost index is rebuilt while the player waits for a case. */
const REINDEXED_AT_ONCE = 100

const pathOf = (file: string) => `${CASES}/${file}`

export interface FiledAttempt {
  attempt: Attempt
  filing: Filing
}

/** What the archive holds about one deal. */
export interface Survey {
  /** Earliest first. */
  attempts: Filed[]
  /** The latest place in the order of play, of all attempts at any deal. */
  latestSave(): number
}

/** Every attempt, a file each. The files are the truth, and the index follows them. */
export class CaseArchive {
  constructor(private readonly folder: DataFolder) {}

  has(id: string): boolean {
    return this.folder.isWaiting(pathOf(id + SUFFIX)) || this.stampOf(id + SUFFIX) !== null
  }

  save({ attempt, filing }: FiledAttempt): void {
    const entry = entryFor({ attempt, filing }, '')
    // In between, an open case is read again when it is wanted.
    const { summary } = entry
    // So is a cold case that still awaits its verdict: should the game be killed now, reading it supplies one.
    const settled = summary.outcome && (summary.rules !== 'cold' || summary.guesses !== null)
    const worthIndexing = settled || (!summary.outcome && this.stampOf(entry.file) === null)
    this.folder.write(pathOf(entry.file), { ...attempt.record, filing }, () => {
      if (worthIndexing) addToIndex(this.folder, [{ ...entry, stamp: this.stampOf(entry.file) ?? '' }])
    })
  }

  load(id: string): FiledAttempt | null {
    if (!attemptIdSchema.safeParse(id).success) return null
    return this.folder.read(pathOf(id + SUFFIX), (text) => {
      const read = Attempt.read(text)
      if (!read.ok) return read
      const attempt = read.value
      if (attempt.id !== id)
        return refuse(
          'damaged',
          `It holds the attempt ${attempt.id}, which is not the one that its name says.`,
        )
      const filing = filingSchema.safeParse(JSON.parse(text).filing).data ?? filingByClock(attempt)
      return accept({ attempt, filing })
    })
  }

  survey(code: string): Survey {
    const index = new CaseIndex(this.folder)
    const unindexed = this.folder.list(CASES).filter((file) => !index.has(file) && file.endsWith(SUFFIX))
    const wanted = new Set([...index.filesMentioning(code), ...unindexed.splice(0, REINDEXED_AT_ONCE)])
    let latest = 0
    for (const file of unindexed) {
      const text = this.folder.bytes(pathOf(file))?.toString() ?? ''
      if (text.includes(code)) wanted.add(file)
      latest = Math.max(latest, latestSaveIn(text))
    }

    const entries = this.entriesFor([...wanted], index)
    return {
      attempts: entries.filter(({ summary }) => summary.code === code).sort(inOrderOf('first')),
      latestSave: () => {
        // This is asked only twice a case, and never at start-up.
        index.trim()
        const open = this.entriesFor(
          index.openFiles().filter((file) => !wanted.has(file)),
          index,
        )
        const saves = [...entries, ...open].map(({ filing }) => filing.last)
        return saves.reduce((most, save) => Math.max(most, save), Math.max(latest, index.latestSave()))
      },
    }
  }

  /** Earliest first. */
  async all(): Promise<Filed[]> {
    const index = new CaseIndex(this.folder)
    const entries: IndexEntry[] = []
    const added: IndexEntry[] = []
    for (const file of this.folder.list(CASES).filter((name) => name.endsWith(SUFFIX))) {
      const entry = this.indexed(file, index)
      entries.push(...(entry ? [entry] : this.reread(file, added)))
      // Rebuilding a large index must not hold up the window or a match.
      if (!entry) await breathe()
    }
    addToIndex(this.folder, added)
    if (added.length > 0) new CaseIndex(this.folder).trim()
    return entries.sort(inOrderOf('first'))
  }

  private entriesFor(files: readonly string[], index: CaseIndex): IndexEntry[] {
    const added: IndexEntry[] = []
    const entries = files.flatMap((file) => this.indexed(file, index) ?? this.reread(file, added))
    addToIndex(this.folder, added)
    return entries
  }

  /** The index's entry, unless the file has changed since. */
  private indexed(file: string, index: CaseIndex): IndexEntry | null {
    const entry = index.get(file)
    return entry && entry.stamp === this.stampOf(file) ? entry : null
  }

  /** None for a file that is gone or damaged. What the index should learn is put in `added`. */
  private reread(file: string, added: IndexEntry[]): IndexEntry[] {
    const stamp = this.stampOf(file)
    const filed = this.load(file.slice(0, -SUFFIX.length))
    if (!filed) return []
    const entry = entryFor(filed, stamp ?? '')
    if (stamp) added.push(entry)
    return [entry]
  }

  /** Null unless the disk holds the file's latest state. */
  private stampOf(file: string): string | null {
    if (this.folder.isWaiting(pathOf(file))) return null
    try {
      const { mtimeMs, size } = statSync(this.folder.path(pathOf(file)))
      return `${mtimeMs}:${size}`
    } catch {
      return null
    }
  }
}

function entryFor({ attempt, filing }: FiledAttempt, stamp: string): IndexEntry {
  const file = attempt.id + SUFFIX
  return { version: 1, stamp, filing, progress: progressOf(attempt), summary: attempt.summary(), file }
}
