import { z } from 'zod'
import { accept } from '../../base/result'
import { readStored } from '../../base/stored'
import { codesIn } from '../code-text'
import type { Filing, Summary } from '../record'
import { linesIn, type Store } from '../store'

const INDEX = 'index'
const CASES = 'cases'
const SUFFIX = '.json'
/** Past this many lines for each attempt, a part is written afresh. */
const MOST_LINES_A_CASE = 3

/** Says that there is an attempt at a deal and, once its record has been read, how it stood at that revision. */
export interface IndexLine {
  attempt: string
  code: string
  read?: { revision: string; filing: Filing; summary: Summary }
}

export const keyOf = (id: string): string => `${CASES}/${id}${SUFFIX}`

export const filedIds = (store: Store): string[] =>
  store.list(CASES).flatMap((name) => (name.endsWith(SUFFIX) ? name.slice(0, -SUFFIX.length) : []))

const PARTS = 32
/** A code ends in a check digit, which spreads the deals evenly over the parts. */
const partOf = (code: string) => `${code.at(-1)!.toLowerCase()}.jsonl`

const lineSchema = z.object({ version: z.literal(2), attempt: z.string(), code: z.string() })

/** Which attempts there are at each deal. It is in parts, so that starting a case reads little however many there are. */
export class CaseIndex {
  constructor(private readonly store: Store) {}

  linesAt(code: string): IndexLine[] {
    if (!this.store.list(INDEX).includes(partOf(code))) this.rebuildMissingParts()
    const lines = linesIn(this.store, `${INDEX}/${partOf(code)}`)
    return latestOf(lines.filter((line) => (line as IndexLine | null)?.code === code))
  }

  /** By attempt. On the way, it drops the outdated lines once there are many. */
  allLines(): Map<string, IndexLine> {
    const all = new Map<string, IndexLine>()
    for (const key of this.store.list(INDEX).map((part) => `${INDEX}/${part}`)) {
      const lines = linesIn(this.store, key)
      const latest = latestOf(lines)
      for (const line of latest) all.set(line.attempt, line)
      if (lines.length <= MOST_LINES_A_CASE * latest.length) continue
      this.store.remove(key)
      this.add(latest)
    }
    return all
  }

  add(lines: readonly IndexLine[]): void {
    const parts: Record<string, object[]> = {}
    for (const line of lines) (parts[partOf(line.code)] ??= []).push({ version: 2, ...line })
    for (const [part, added] of Object.entries(parts)) this.store.append(`${INDEX}/${part}`, added)
  }

  /** A part that is missing may have been lost, so the records are asked for their codes. */
  rebuildMissingParts(): void {
    const parts = this.store.list(INDEX)
    if (parts.filter((part) => /^\w\.jsonl$/.test(part)).length >= PARTS) return
    const coded = z.object({ case: z.string() })
    const lines = filedIds(this.store).flatMap((attempt) => {
      const record = this.store.read(keyOf(attempt), (text) => accept(readStored(text, coded, Infinity)))
      const [code] = record?.ok ? codesIn(record.value.case) : []
      return code && !parts.includes(partOf(code)) ? { attempt, code } : []
    })
    this.add(lines)
    // Version 1 was a single file.
    this.store.remove(`${INDEX}.jsonl`)
  }
}

function latestOf(lines: readonly unknown[]): IndexLine[] {
  const good = lines.filter((line) => lineSchema.validate(line)) as IndexLine[]
  return [...new Map(good.map((line) => [line.attempt, line])).values()]
}
