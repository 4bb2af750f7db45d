import type { CaseSummary } from '@shared/archive/summary'
import { CAVE_NAMES } from '@shared/cave/catalogue'
import { OUTCOMES, RULE_SET_NAMES } from '@shared/solo/terms'
import { readStored } from '@shared/stored'
import { existsSync } from 'node:fs'
import { z } from 'zod'
import type { DataFolder } from './data-folder'

const INDEX = 'index.jsonl'

const entrySchema = z.object({
  version: z.literal(1),
  /** The file's time and size, which tell whether an unfinished case has gone on since. */
  stamp: z.string(),
  summary: z.object({
    attempt: z.string(),
    origin: z.string().optional(),
    code: z.string(),
    rules: z.enum(RULE_SET_NAMES),
    caveKind: z.enum([...CAVE_NAMES, 'custom']),
    fair: z.boolean(),
    daily: z.string().nullable(),
    started: z.number(),
    turns: z.number(),
    outcome: z.enum(OUTCOMES).nullable(),
    assisted: z.boolean(),
  }) satisfies z.ZodType<Omit<CaseSummary, 'repeat'>>,
})
export type IndexEntry = z.output<typeof entrySchema>

/** A summary of each case file, so that lists need not open them. It only saves time: any line may be lost. */
export class CaseIndex {
  constructor(private readonly folder: DataFolder) {}

  get exists(): boolean {
    return existsSync(this.folder.path(INDEX))
  }

  add(entries: readonly IndexEntry[]): void {
    if (entries.length > 0) this.folder.append(INDEX, entries)
  }

  /** The latest entry for each attempt. */
  all(): Map<string, IndexEntry> {
    const latest = new Map<string, IndexEntry>()
    for (const entry of this.folder.lines(INDEX).flatMap(entriesIn)) latest.set(entry.summary.attempt, entry)
    return latest
  }

  /** Searches the bytes, so that starting a case costs little however large the archive. */
  withCode(code: string): IndexEntry[] {
    const bytes = this.folder.bytes(INDEX) ?? Buffer.alloc(0)
    const entries: IndexEntry[] = []
    for (let found = bytes.indexOf(code); found >= 0; found = bytes.indexOf(code, found + 1)) {
      const end = bytes.indexOf('\n', found)
      entries.push(
        ...entriesIn(bytes.toString('utf8', bytes.lastIndexOf('\n', found) + 1, end < 0 ? undefined : end)),
      )
    }
    return entries.filter(({ summary }) => summary.code === code)
  }
}

function entriesIn(line: string): IndexEntry[] {
  const entry = readStored(line, entrySchema)
  return entry.ok ? [entry.value] : []
}
