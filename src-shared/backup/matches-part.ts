import { z } from 'zod'
import { parseWith } from '../base/parse'
import { accept, type Result } from '../base/result'
import { readStored } from '../base/stored'
import { idInName, MATCH_FOLDER, MATCH_INDEX, MATCH_LOG, nameOfMatch } from '../lan/records/filing'
import { faultIn, someOf, type BackupPart } from '../solo/backup-part'
import { linesIn, type Store } from '../solo/store'

/** How matches are checked where there are rules to do it with. A browser only keeps them for the next desktop. */
export interface MatchChecks {
  record(text: string): Result<unknown>
  logLine(text: string): Result<unknown>
  /** The log's good lines. */
  log(): unknown[]
}

const recordHead = z.object({
  id: z.string().regex(/^[0-9a-f]{32}$/),
  ended: z.iso.datetime({ offset: true }),
})

export const keptUnread = (store: Store): MatchChecks => ({
  record: (text) => readStored(text, recordHead, Infinity),
  logLine: (text) => readStored(text, z.object({ version: z.int(), match: z.object({}) }), Infinity),
  log: () => linesIn(store, MATCH_LOG),
})

/** Each entry's text, once all have passed. */
function textsIn(value: unknown, noun: string, check: (text: string) => Result<unknown>): Result<string[]> {
  const list = parseWith(z.array(z.unknown()), value, 'damaged')
  if (!list.ok) return faultIn(`Its list of each ${noun}`, list)
  const texts: string[] = []
  for (const entry of list.value) {
    const checked = check(texts[texts.push(JSON.stringify(entry)) - 1]!)
    if (!checked.ok) return faultIn(`Its ${noun} ${texts.length}`, checked)
  }
  return accept(texts)
}

/** Of two records of a match, the longer has heard more of it. */
const tellsMore = (text: string, other: string) =>
  text.length === other.length ? text > other : text.length > other.length

export function matchRecordsPart(store: Store, checks: MatchChecks): BackupPart {
  const keyOf = (name: string) => `${MATCH_FOLDER}/${name}`
  const names = () => store.list(MATCH_FOLDER).filter(idInName).sort()
  const recordAt = (name: string) =>
    store.read(keyOf(name), (text): Result<unknown> => {
      const checked = checks.record(text)
      return checked.ok ? accept(JSON.parse(text)) : checked
    })

  return {
    field: 'matches',
    save: () => names().flatMap((name) => recordAt(name) ?? []),
    check(value) {
      const texts = textsIn(value, 'recorded match', checks.record)
      if (!texts.ok) return texts
      const records = value as z.output<typeof recordHead>[]
      const filed = new Map<string | undefined, string>()
      const known: typeof records = []
      return accept({
        newKeys() {
          for (const name of names()) filed.set(idInName(name), name)
          return records.flatMap((record): [string, unknown][] => {
            if (filed.has(record.id)) return (known.push(record), [])
            filed.set(record.id, nameOfMatch(record))
            return [[keyOf(nameOfMatch(record)), record]]
          })
        },
        finish() {
          let replaced = 0
          for (const record of known) {
            const name = filed.get(record.id)!
            if (!tellsMore(JSON.stringify(record), JSON.stringify(recordAt(name)))) continue
            store.write(keyOf(name), record)
            replaced++
          }
          if (replaced > 0) store.remove(MATCH_INDEX)
          return someOf(records.length - known.length + replaced, 'recorded match', 'recorded matches')
        },
      })
    },
  }
}

export const matchLogPart = (store: Store, checks: MatchChecks): BackupPart => ({
  field: 'matchLog',
  save: checks.log,
  check(value) {
    const texts = textsIn(value, 'match result', checks.logLine)
    if (!texts.ok) return texts
    return accept({
      finish() {
        // A line may stand twice, as when a correction is taken back.
        const held = new Map<string, number>()
        const count = (text: string, change: number) =>
          held.set(text, (held.get(text) ?? 0) + change).get(text)!
        for (const line of checks.log()) count(JSON.stringify(line), 1)
        const added = texts.value
          .filter((text) => count(text, -1) < 0)
          .map((text) => JSON.parse(text) as unknown)
        if (added.length > 0) store.append(MATCH_LOG, added)
        return someOf(added.length, 'match result')
      },
    })
  },
})
