import { z } from 'zod'
import { hasRoom } from '../../cave/cave'
import { DISTRICTS } from '../../cave/district'
import { accept, refuse, type Result } from '../../base/result'
import { readStored } from '../../base/stored'
import { plainText } from '../../base/text'
import { Board } from '../../games/turf/board'
import { TURF } from '../../games/turf/numbers'
import { REMARKS } from '../../games/turf/terms'
import { BOT_LEVELS, DEATH_CAUSES, GAMES, MOST_SEATS, SPECIES } from '../terms'
import type { MatchBrief } from './brief'
import { contradictionIn } from './contradictions'
import { MATCH_FORMAT, type MatchEvent, type MatchRecord } from './record'
import { districtOfRecord, setupOf } from './timeline'

const LARGEST = 2 * 2 ** 20
const MOST_EVENTS = 30_000
const LONGEST_LABEL = 56
const LONGEST_MS = 3_600_000

const whole = z.int().min(0)
const event = <Type extends string, Fields extends z.ZodRawShape>(type: Type, fields: Fields) =>
  z.object({ type: z.literal(type), seat: whole, at: whole, ...fields })

const eventSchema = z.discriminatedUnion('type', [
  event('moved', { room: whole }),
  event('fired', { flight: z.array(whole).min(1).max(5) }),
  event('began-collecting', { shop: whole }),
  event('collected', { shop: whole }),
  event('died', { killer: whole }),
  event('perished', { cause: z.enum(DEATH_CAUSES) }),
  event('returned', { room: whole }),
  event('pointed', { room: whole }),
  event('said', { remark: z.enum(REMARKS) }),
  event('left', {}),
])

const common = {
  format: z.literal(MATCH_FORMAT),
  version: z.literal(1),
  id: z.string().regex(/^[0-9a-f]{32}$/),
  ended: z.iso.datetime({ offset: true }),
  seats: z
    .array(
      z.object({
        label: z.string().transform((label) => plainText(label, LONGEST_LABEL)),
        species: z.enum(SPECIES),
        bot: z.enum(BOT_LEVELS).nullable(),
      }),
    )
    .min(2)
    .max(MOST_SEATS),
  own: whole.nullable(),
  length: whole.max(LONGEST_MS),
  winners: z.array(whole).max(MOST_SEATS).nullable(),
  // Checked one by one, so that the first bad one ends the work.
  events: z.array(z.unknown()).max(MOST_EVENTS),
}

const recordSchema = z.discriminatedUnion('game', [
  z.object({ ...common, game: z.literal('classic'), starts: z.array(whole).max(MOST_SEATS) }),
  z.object({
    ...common,
    game: z.literal('turf'),
    seed: z.string().regex(/^[0-9a-f]{16}$/),
    seconds: z.int().min(TURF.seconds.least).max(TURF.seconds.most),
  }),
])

export const briefSchema = z
  .object(common)
  .pick({ id: true, ended: true, seats: true, own: true, winners: true })
  .extend({ game: z.enum(GAMES), score: z.object({ human: whole, wumpus: whole }).nullable() })
  .refine(({ seats, winners }) =>
    (winners ?? []).every((seat) => seat < seats.length),
  ) satisfies z.ZodType<MatchBrief>

export const isMatchRecord = (text: string): boolean =>
  new RegExp(`"format"\\s*:\\s*"${MATCH_FORMAT}"`).test(text)

/** It checks that the match can be played back. It is unsigned, so it is only its keeper's word. */
export function readMatchRecord(text: string): Result<MatchRecord> {
  if (text.length > LARGEST)
    return refuse('too-large', `It is over the limit of ${LARGEST / 2 ** 20} MiB for a match.`)
  const read = readStored(text, recordSchema)
  if (!read.ok) return read
  const record: MatchRecord = { ...read.value, events: [] }
  const { cave } = DISTRICTS[districtOfRecord(record)]
  const shops = record.game === 'turf' ? new Board(setupOf(record)).shops.length : 0
  const seated = (seat: number) => seat < record.seats.length
  const onMap = (room: number) => hasRoom(cave, room)

  const started =
    record.game === 'turf' || (record.starts.length === record.seats.length && record.starts.every(onMap))
  if (!started || ![record.own ?? 0, ...(record.winners ?? [])].every(seated))
    return refuse('damaged', 'It names a seat or a starting room that the match does not have.')

  const fits = (event: MatchEvent) =>
    seated(event.seat) &&
    event.at >= (record.events.at(-1)?.at ?? 0) &&
    event.at <= record.length &&
    (!('room' in event) || onMap(event.room)) &&
    (!('flight' in event) || event.flight.every(onMap)) &&
    (!('shop' in event) || event.shop < shops) &&
    (!('killer' in event) || seated(event.killer))
  for (const given of read.value.events) {
    const { data } = eventSchema.safeParse(given)
    if (!data || !fits(data))
      return refuse(
        'damaged',
        `Event ${record.events.length + 1} is malformed, out of order, or names a seat, room or shop that the match does not have.`,
      )
    record.events.push(data)
  }
  const contradiction = contradictionIn(record)
  return contradiction ? refuse('damaged', contradiction) : accept(record)
}
