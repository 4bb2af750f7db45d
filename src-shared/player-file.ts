import { z } from 'zod'
import { BACKUP_FORMAT } from './base/limits'
import { refusedIn, type NamedText } from './base/named-text'
import { accept, refuse, type Result } from './base/result'
import { readStored } from './base/stored'
import { readSavedCase } from './cases'
import type { Cave } from './cave/cave'
import { readCaveFile } from './cave/cave-file'
import { CASE_KINDS, MATCH_KINDS } from './games'
import { readMatchRecord } from './lan/records/read-record'
import type { Attempt } from './solo/attempt'
import type { CaseKind, CaseRequest } from './solo/case-kind'
import { RECORD_FORMAT } from './solo/record'

type Match = Extract<ReturnType<typeof readMatchRecord>, { ok: true }>['value']

export type PlayerFile =
  | { holds: 'saved case'; attempt: Attempt }
  | { holds: 'recorded match'; record: Match }
  /** Checking it may take long, which is the session's business. */
  | { holds: 'written case'; request: CaseRequest }
  | { holds: 'cave'; exits: Cave }

export type Holding<What> = Extract<PlayerFile, { holds: What }>

export const A_BACKUP = 'a-backup'

const NOT_OURS = refuse('unknown-file', 'It is not a saved case, a recorded match, a case file or a cave.')

/**
 * Reads any of the game's files. What it holds goes by its `format` tag or, without one, by its first words.
 * One that looks like none of them is read as what was `expected`, so that its fault can be named.
 */
export function readPlayerFile(
  name: string,
  text: string,
  expected?: PlayerFile['holds'],
): Result<PlayerFile> {
  if (text.trim() === '') return refuse('damaged', 'It is empty.')
  const isJson =
    /^\s*\{/.test(text) && (/\.json$/i.test(name) || expected === 'saved case' || text.includes('"format"'))
  const json = readStored(text, z.object({ format: z.string().optional() }), Infinity)
  if (isJson && !json.ok) return json
  const format = json.ok ? json.value.format : undefined
  if (format === RECORD_FORMAT) {
    const read = readSavedCase(text)
    return read.ok ? accept({ holds: 'saved case', attempt: read.value }) : read
  }
  if (format === 'wumpus-noir-match') {
    const read = readMatchRecord(text, MATCH_KINDS)
    return read.ok ? accept({ holds: 'recorded match', record: read.value }) : read
  }
  if (format === BACKUP_FORMAT) return refuse(A_BACKUP, 'It is a backup, which is restored and not opened.')
  if (format !== undefined) return NOT_OURS
  const lines = text.slice(0, 10_000).split(/[\r\n]/)
  const isCave = lines.filter((line) => /^\W*\d+(\W+\d+){3}/.test(line)).length > 3
  for (const kind of CASE_KINDS as readonly CaseKind[]) {
    const request = kind.requestInFile?.(
      name,
      text,
      !isCave && (expected === 'written case' || /\.ya?ml$/i.test(name)),
    )
    if (request) return accept({ holds: 'written case', request })
  }
  if (!isCave && expected !== 'cave' && !/\.(cave|[ct]sv)$/i.test(name)) return NOT_OURS
  const cave = readCaveFile(text)
  return cave.ok ? accept({ holds: 'cave', exits: cave.value }) : cave
}

/** The same, with the file's name in any refusal. One that holds something else than is `wanted` is said to. */
export function playerFileIn<What extends PlayerFile['holds']>(
  { name, text }: NamedText,
  ...wanted: What[]
): Result<Holding<What>> {
  const file = readPlayerFile(name, text, wanted[0])
  if (!file.ok || wanted.length === 0 || wanted.includes(file.value.holds as What))
    return refusedIn(name, file) as Result<Holding<What>>
  return refusedIn(name, refuse('wrong-file', `It is a ${file.value.holds}, not a ${wanted.join(' or a ')}.`))
}
