import { CAVE_NAMES } from '@shared/cave/catalogue'
import { COLD_OUTCOMES, GRADES } from '@shared/games/cold/terms'
import { OUTCOMES, RULE_SET_NAMES } from '@shared/games/classic/terms'
import { readStored } from '@shared/base/stored'
import { z } from 'zod'
import { asLines, type DataFolder } from './data-folder'
import { filingSchema, type Filed } from './filing'
import { replaceFile } from './replace-file'
import { quietly } from './system-errors'
import { appendWhole } from './write-queue'

const INDEX = 'index.jsonl'
const FILE_KEY = 'file":"'
const MOST_LINES_A_CASE = 1.1
const SPARE_LINES = 100

const commonSchema = z.object({
  attempt: z.string(),
  origin: z.string().optional(),
  code: z.string(),
  daily: z.string().nullable(),
  started: z.number(),
  turns: z.number(),
  assisted: z.boolean(),
})

const classicSchema = commonSchema.extend({
  rules: z.enum(RULE_SET_NAMES),
  caveKind: z.enum([...CAVE_NAMES, 'custom']),
  fair: z.boolean(),
  outcome: z.enum(OUTCOMES).nullable(),
})

const coldSchema = commonSchema.extend({
  rules: z.literal('cold'),
  grade: z.literal(GRADES),
  district: z.string(),
  title: z.string().optional(),
  campaign: z.number().optional(),
  outcome: z.enum(COLD_OUTCOMES).nullable(),
  guesses: z.number().nullable(),
  seconds: z.number(),
})

const entrySchema = z.object({
  version: z.literal(1),
  /** The file's time and size. They say only whether it has to be read again. */
  stamp: z.string(),
  filing: filingSchema,
  progress: z.number(),
  summary: z.discriminatedUnion('rules', [classicSchema, coldSchema]),
  /** It is written last, so that a torn line names no file. Nor does a line of the first release. */
  file: z.string(),
}) satisfies z.ZodType<Filed>
export type IndexEntry = z.output<typeof entrySchema>

/** The latest place in the order of play that the index, or a case file, mentions. */
export function latestSaveIn(text: string): number {
  let latest = 0
  for (const [, last] of text.matchAll(/"last":(\d+)/g)) latest = Math.max(latest, Number(last))
  return latest
}

/**
 * A summary of each case file, as it stood when this was made. It only saves time: any line may be lost.
 * A line is parsed only when it is asked for, so that starting a case costs little however large the archive.
 */
export class CaseIndex {
  private readonly bytes: Buffer
  /** A character for each byte, which is the quickest to make and to search. */
  private readonly text: string
  /** Where the latest line for each file names it. */
  private readonly positions = new Map<string, number>()

  constructor(private readonly folder: DataFolder) {
    this.bytes = folder.bytes(INDEX) ?? Buffer.alloc(0)
    this.text = this.bytes.toString('latin1')
    for (let at = this.text.indexOf(FILE_KEY); at >= 0; at = this.text.indexOf(FILE_KEY, at + 1)) {
      this.positions.set(this.fileNamedAt(at), at)
    }
  }

  has(file: string): boolean {
    return this.positions.has(file)
  }

  get(file: string): IndexEntry | null {
    const at = this.positions.get(file)
    if (at === undefined) return null
    const entry = readStored(this.lineAt(at), entrySchema)
    return entry.ok ? entry.value : null
  }

  /** The attempts that were open when it last heard of them, and so may have gone on since. */
  openFiles(): string[] {
    return this.filesMentioning('"outcome":null')
  }

  latestSave(): number {
    return latestSaveIn(this.text)
  }

  /** Drops the outdated lines once there are many, since every start has to look through them. */
  trim(): void {
    if (this.text.split('\n').length <= MOST_LINES_A_CASE * this.positions.size + SPARE_LINES) return
    const latest = [...this.positions.values()].map((at) => `\n${this.lineAt(at)}`).join('')
    quietly(() => replaceFile(this.folder.path(INDEX), latest, 0))
  }

  /** The files whose latest line holds the text, such as a code. */
  filesMentioning(text: string): string[] {
    const files: string[] = []
    for (let found = this.text.indexOf(text); found >= 0; found = this.text.indexOf(text, found + 1)) {
      const at = this.text.indexOf(FILE_KEY, found)
      if (at < 0) break
      const file = this.fileNamedAt(at)
      if (this.positions.get(file) === at) files.push(file)
    }
    return files
  }

  private lineAt(at: number): string {
    const end = this.text.indexOf('\n', at)
    return this.bytes.toString('utf8', this.text.lastIndexOf('\n', at) + 1, end < 0 ? undefined : end)
  }

  private fileNamedAt(at: number): string {
    const start = at + FILE_KEY.length
    return this.text.slice(start, this.text.indexOf('"', start))
  }
}

export function addToIndex(folder: DataFolder, entries: readonly IndexEntry[]): void {
  if (entries.length > 0) quietly(() => appendWhole(folder.path(INDEX), asLines(entries)))
}
