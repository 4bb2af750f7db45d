import { z } from 'zod'
import { utcDateOf } from '../base/dates'
import { parseWith } from '../base/parse'
import { refuse, type Result } from '../base/result'
import { NEWER_FORMAT, newerThan, readStored } from '../base/stored'
import type { Attempt } from './attempt'
import type { CaseKind } from './case-kind'
import { commonRecordSchema, filingSchema } from './record'

const headSchema = commonRecordSchema
  .pick({ format: true, started: true, daily: true })
  .extend({ kind: z.string().optional(), version: z.int().min(1) })
  .loose()

/** The one place where what release 1.0.0 stored is brought up to date. It named no kind, and its days were UTC's. */
function upgraded(record: z.output<typeof headSchema>, usualKind: string) {
  if (record.kind !== undefined) return record
  const onTheDay = record.origin !== undefined || record.daily === utcDateOf(Date.parse(record.started))
  const timing = record.daily ? (onTheDay ? 'on-utc-day' : 'late') : undefined
  return { ...record, kind: record.rules ?? usualKind, timing }
}

/** Checks a saved case by playing it through. A record without a filing is placed by its own times. */
export function readAttempt(kinds: readonly CaseKind[], text: string): Result<Attempt> {
  const json = readStored(text, z.unknown(), Infinity)
  if (!json.ok) return json
  const head = parseWith(headSchema, json.value, 'damaged')
  if (!head.ok) return newerThan(Math.max(...kinds.map(({ version }) => version)), json.value) ?? head
  const record = upgraded(head.value, kinds[0]!.name)
  const kind = kinds.find(({ name }) => name === record.kind)
  if (!kind) return refuse(NEWER_FORMAT, 'It is a kind of case from a newer release. Update to open it.')
  const read = newerThan(kind.version, record) ?? kind.read(record)
  if (!read.ok) return read
  const first = Date.parse(record.started)
  const last = first + (read.value.record.actions.at(-1)?.at ?? 0)
  read.value.filing = filingSchema.safeParse(head.value.filing).data ?? {
    first,
    last,
    repeat: false,
    byClock: true,
  }
  return read
}
