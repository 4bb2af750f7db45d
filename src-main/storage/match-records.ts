import { MATCH_KINDS } from '@shared/games'
import { idInName, MATCH_FOLDER, MATCH_INDEX, nameOfMatch } from '@shared/lan/records/filing'
import { cardOf, cardSchema, type MatchCard } from '@shared/lan/records/search'
import { readMatchRecord } from '@shared/lan/records/read-record'
import type { MatchRecord } from '@shared/lan/match-record'
import { accept } from '@shared/base/result'
import { readStored } from '@shared/base/stored'
import { join } from 'node:path'
import { z } from 'zod'
import type { DataFolder } from './data-folder'

/** A line of version 1 is passed over, and made again from its record like any that is missing. */
const lineSchema = z.object({ version: z.literal(2), card: cardSchema })

/** The recorded matches. An index spares a search from opening them, and any line of it may be lost. */
export class MatchRecords {
  constructor(private readonly folder: DataFolder) {}

  save(record: MatchRecord): void {
    this.folder.write(join(MATCH_FOLDER, this.nameOf(record.id) ?? nameOfMatch(record)), record)
    this.addToIndex([cardOf(record, MATCH_KINDS)])
  }

  load(id: string): MatchRecord | null {
    const name = this.nameOf(id)
    return name ? this.read(name) : null
  }

  /** Newest first, since a file's name starts with its time. */
  cards(): MatchCard[] {
    const lines = this.folder.readLines(MATCH_INDEX, (line) => accept(readStored(line, lineSchema, 2)))
    const indexed = new Map(lines.flatMap((line) => (line.ok ? [[line.value.card.id, line.value.card]] : [])))
    const cards = this.names()
      .sort()
      .reverse()
      .flatMap((name) => indexed.get(idInName(name)!) ?? this.readCard(name) ?? [])
    this.addToIndex(cards.filter(({ id }) => !indexed.has(id)))
    return cards
  }

  private addToIndex(cards: readonly MatchCard[]): void {
    const lines = cards.map((card) => ({ version: 2, card }))
    if (lines.length > 0) this.folder.append(MATCH_INDEX, lines)
  }

  private names(): string[] {
    return this.folder.list(MATCH_FOLDER).filter(idInName)
  }

  private nameOf(id: string): string | undefined {
    return this.names().find((name) => idInName(name) === id)
  }

  /** A match is opened by the id in its file's name. */
  private readCard(name: string): MatchCard | null {
    const record = this.read(name)
    return record && { ...cardOf(record, MATCH_KINDS), id: idInName(name)! }
  }

  private read(name: string): MatchRecord | null {
    return this.folder.read(join(MATCH_FOLDER, name), (text) => readMatchRecord(text, MATCH_KINDS))
  }
}
