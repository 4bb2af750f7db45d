import type { CaseSummary } from '@shared/archive/summary'
import { refuse } from '@shared/result'
import { Attempt } from '@shared/solo/attempt'
import { attemptIdSchema } from '@shared/solo/record'
import { statSync } from 'node:fs'
import { setImmediate as breathe } from 'node:timers/promises'
import { CaseIndex, type IndexEntry } from './case-index'
import type { DataFolder } from './data-folder'

const CASES = 'cases'
const SUFFIX = '.json'

const fileOf = (attempt: string) => `${CASES}/${attempt}${SUFFIX}`

type Dated = Pick<CaseSummary, 'started' | 'attempt'>
const oldestFirst = (a: Dated, b: Dated) => a.started - b.started || (a.attempt < b.attempt ? -1 : 1)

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

  /** The ids of the attempts at one case, oldest first. */
  attemptsAt(code: string): string[] {
    const summaries = this.index.withCode(code).map(({ summary }) => summary)
    return [...new Set(summaries.sort(oldestFirst).map(({ attempt }) => attempt))].filter((id) =>
      this.has(id),
    )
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

    const seen = new Set<string>()
    const summaries = [...entries, ...added].map(({ summary }) => summary).sort(oldestFirst)
    return summaries
      .map((summary) => {
        const repeat = seen.has(summary.code)
        seen.add(summary.code)
        return { ...summary, repeat }
      })
      .reverse()
  }

  private entryFor(attempt: Attempt, stamp: string | null): IndexEntry {
    return { version: 1, stamp: stamp ?? '', summary: attempt.summary() }
  }

  private stampOf(id: string): string | null {
    try {
      const { mtimeMs, size } = statSync(this.folder.path(fileOf(id)))
      return `${mtimeMs}:${size}`
    } catch {
      return null
    }
  }
}
