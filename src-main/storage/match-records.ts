import { briefOf, type MatchBrief } from '@shared/lan/records/brief'
import { briefSchema, readMatchRecord } from '@shared/lan/records/read-record'
import type { MatchRecord } from '@shared/lan/records/record'
import { accept } from '@shared/base/result'
import { readStored } from '@shared/base/stored'
import { join } from 'node:path'
import { z } from 'zod'
import type { DataFolder } from './data-folder'

const MATCHES = 'matches'
const INDEX = 'match-index.jsonl'
const NAME = /^[0-9a-z]{9}-([0-9a-f]{32})\.json$/

const lineSchema = z.object({ version: z.literal(1), brief: briefSchema })

const idIn = (name: string) => NAME.exec(name)?.[1]

/** The recorded matches. An index spares a search from opening them, and any line of it may be lost. */
export class MatchRecords {
  constructor(private readonly folder: DataFolder) {}

  save(record: MatchRecord): void {
    const time = Date.parse(record.ended).toString(36).padStart(9, '0')
    this.folder.write(join(MATCHES, this.nameOf(record.id) ?? `${time}-${record.id}.json`), record)
    this.addToIndex([briefOf(record)])
  }

  load(id: string): MatchRecord | null {
    const name = this.nameOf(id)
    return name ? this.read(name) : null
  }

  /** Newest first, since a file's name starts with its time. */
  briefs(): MatchBrief[] {
    const lines = this.folder.readLines(INDEX, (line) => accept(readStored(line, lineSchema)))
    const indexed = new Map(
      lines.flatMap((line) => (line.ok ? [[line.value.brief.id, line.value.brief]] : [])),
    )
    const briefs = this.names()
      .sort()
      .reverse()
      .flatMap((name) => indexed.get(idIn(name)!) ?? this.readBrief(name) ?? [])
    this.addToIndex(briefs.filter(({ id }) => !indexed.has(id)))
    return briefs
  }

  private addToIndex(briefs: readonly MatchBrief[]): void {
    const lines = briefs.map((brief) => ({ version: 1, brief }))
    if (lines.length > 0) this.folder.append(INDEX, lines)
  }

  private names(): string[] {
    return this.folder.list(MATCHES).filter(idIn)
  }

  private nameOf(id: string): string | undefined {
    return this.names().find((name) => idIn(name) === id)
  }

  /** A match is opened by the id in its file's name. */
  private readBrief(name: string): MatchBrief | null {
    const record = this.read(name)
    return record && { ...briefOf(record), id: idIn(name)! }
  }

  private read(name: string): MatchRecord | null {
    return this.folder.read(join(MATCHES, name), readMatchRecord)
  }
}
