import type { CaseSummary } from '@shared/archive/summary'
import { refuse } from '@shared/result'
import { Attempt } from '@shared/solo/attempt'
import { attemptIdSchema } from '@shared/solo/record'
import { statSync, type Stats } from 'node:fs'
import { setImmediate as breathe } from 'node:timers/promises'
import { CaseIndex, type IndexEntry } from './case-index'
import type { DataFolder } from './data-folder'

const CASES = 'cases'
const SUFFIX = '.json'

const fileOf = (attempt: string) => `${CASES}/${attempt}${SUFFIX}`

type Dated = Pick<CaseSummary, 'started' | 'attempt'>
const oldestFirst = (a: Dated, b: Dated) => a.started - b.started || (a.attempt < b.attempt ? -1 : 1)

const originOf = ({ origin, attempt }: Pick<CaseSummary, 'origin' | 'attempt'>) => origin ?? attempt

/** Every attempt, a file each. The files are the truth, and the index follows them. */
export class CaseArchive {
  private readonly index: CaseIndex

  constructor(private readonly folder: DataFolder) {
    this.index = new CaseIndex(folder)
  }

  has(id: string): boolean {
    return this.stampOf(id) !== null
  }

  save(attempt: Attempt): void {
    const isNew = !this.has(attempt.id)
    const saved = this.folder.write(fileOf(attempt.id), attempt.record)
    if (saved && (isNew || attempt.state.outcome))
      this.index.add([this.entryFor(attempt, this.stampOf(attempt.id))])
  }

  load(id: string): Attempt | null {
    if (!attemptIdSchema.safeParse(id).success) return null
    return this.folder.read(fileOf(id), (text) => {
      const attempt = Attempt.read(text)
      if (!attempt.ok || attempt.value.id === id) return attempt
      return refuse(
        'damaged',
        `It holds the attempt ${attempt.value.id}, which is not the one that its name says.`,
      )
    })
  }

  /** The id of the first attempt at a case. */
  firstAttemptAt(code: string): string | undefined {
    return this.attemptsAt(code)[0]?.attempt
  }

  isRepeat(attempt: Attempt): boolean {
    const [first] = this.attemptsAt(attempt.record.case)
    return first !== undefined && originOf(first) !== originOf(attempt.summary())
  }

  /** Whether another attempt at the same deal has been played since this one started. */
  wasScouted(attempt: Attempt): boolean {
    const { code, started } = attempt.summary()
    const others = this.attemptsAt(code).filter((other) => other.attempt !== attempt.id)
    return others.some(
      (other) => Math.max(other.started, Math.floor(this.statOf(other.attempt)?.mtimeMs ?? 0)) > started,
    )
  }

  async rebuildIndexIfLost(): Promise<void> {
    if (!this.index.exists) await this.summaries()
  }

  /** Newest first. Files that the index lacks, or that have gone on since, are read and added to it. */
  async summaries(): Promise<CaseSummary[]> {
    const indexed = this.index.all()
    const entries: IndexEntry[] = []
    const added: IndexEntry[] = []
    for (const file of this.folder.list(CASES)) {
      if (!file.endsWith(SUFFIX)) continue
      const id = file.slice(0, -SUFFIX.length)
      const entry = indexed.get(id)
      if (entry && (entry.summary.outcome || entry.stamp === this.stampOf(id))) {
        entries.push(entry)
        continue
      }
      const stamp = this.stampOf(id)
      const attempt = this.load(id)
      if (attempt) added.push(this.entryFor(attempt, stamp))
      // Rebuilding a large index must not hold up the window or a match.
      await breathe()
    }
    this.index.add(added)

    const firsts = new Map<string, string>()
    const summaries = [...entries, ...added].map(({ summary }) => summary).sort(oldestFirst)
    return summaries
      .map((summary) => {
        if (!firsts.has(summary.code)) firsts.set(summary.code, originOf(summary))
        return { ...summary, repeat: firsts.get(summary.code) !== originOf(summary) }
      })
      .reverse()
  }

  private attemptsAt(code: string) {
    const summaries = this.index.withCode(code).map(({ summary }) => summary)
    return summaries.filter(({ attempt }) => this.has(attempt)).sort(oldestFirst)
  }

  private entryFor(attempt: Attempt, stamp: string | null): IndexEntry {
    return { version: 1, stamp: stamp ?? '', summary: attempt.summary() }
  }

  private stampOf(id: string): string | null {
    const stat = this.statOf(id)
    return stat && `${stat.mtimeMs}:${stat.size}`
  }

  private statOf(id: string): Stats | null {
    try {
      return statSync(this.folder.path(fileOf(id)))
    } catch {
      return null
    }
  }
}
