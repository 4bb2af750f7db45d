import { BOT_LEVELS, MOST_SEATS, SPECIES } from '../terms'
import * as bytes from './bytes'
import { flag, list, oneOf, optional, ranged, struct, u16, u32, u8, type ValueOf } from './bytes'
import { plainLabel } from './label'
import { LIMITS } from './limits'

// The layout of every body. What belongs to one game is bytes here, beside that game's code.

const peerId = bytes.hex(8)
/** The id of the peer that first opened it, and that peer's count of tables opened. */
const tableId = bytes.hex(10)
const matchId = bytes.hex(16)
const label = bytes.mapped(bytes.text(LIMITS.labelBytes), plainLabel, String)
const species = oneOf(SPECIES)
const bot = oneOf([null, ...BOT_LEVELS])
const record = bytes.blob(u16)
const terms = bytes.blob(ranged(u8, 0, LIMITS.termsBytes))
const payload = bytes.blob(ranged(u16, 0, LIMITS.payloadBytes))

export const seat = ranged(u8, 0, MOST_SEATS - 1)

export const allDiffer = (values: readonly unknown[]): boolean => new Set(values).size === values.length
const seatList = <T extends { id: string }>(codec: bytes.Codec<T>, least: number) =>
  bytes.checked(list(codec, least, MOST_SEATS), (seats) => allDiffer(seats.map(({ id }) => id)))

/** `host` is whom it takes for the table's host, and so to whom its pledge is on offer. */
const place = struct({
  table: tableId,
  host: peerId,
  seated: flag,
  ready: flag,
  quick: flag,
  wants: optional(matchId),
})

const hosting = struct({
  game: u8,
  terms,
  firstTo: optional(ranged(u8, 2, 9)),
  phase: oneOf(['seating', 'countdown', 'playing', 'over']),
  practice: flag,
  match: optional(matchId),
  /** Whether the scores have been wiped since that match. */
  wiped: flag,
  seats: seatList(struct({ id: peerId, score: u16 }), 1),
})

/** `missed` has a bit for each seat that the sender does not hear. */
const unfinished = struct({
  match: matchId,
  missed: u8,
  game: u8,
  progress: bytes.blob(ranged(u8, 0, LIMITS.progressBytes)),
})

const DAY_MS = 86_400_000
const date = bytes.mapped(
  u16,
  (days) => new Date(days * DAY_MS).toISOString().slice(0, 10),
  (text) => Date.parse(text) / DAY_MS,
)
const upTo = (codec: bytes.Codec<number>, most: number) =>
  bytes.mapped(codec, Number, (value) => Math.min(Math.round(value), most))
const count = upTo(u8, 0xff)

const state = bytes.checked(
  struct({
    label,
    species,
    bot,
    /** A `filler` is a bot that gives its seat up to a person. A `stage` is a big screen, which no roster lists. */
    standing: oneOf(['present', 'away', 'filler', 'stage']),
    piloted: flag,
    status: oneOf(['idle', 'solo', 'seated', 'playing', 'watching']),
    case: bytes.checked(bytes.text(LIMITS.caseCodeBytes), (code) => /^[0-9A-Z-]*$/.test(code)),
    grade: optional(ranged(u8, 1, 9)),
    daily: optional(
      struct({ date, seconds: upTo(u16, 0xffff), proved: count, hinted: count, guessed: count }),
    ),
    place: optional(place),
    hosting: optional(hosting),
    /** Promises to play that no start record has taken up. While ready, the last is the one on offer. */
    pledges: list(u16, 0, LIMITS.pledges),
    unfinished: list(unfinished, 0, LIMITS.matches),
  }),
  ({ place, hosting, pledges }) => !(hosting && !place) && !(place?.ready && pledges.length === 0),
)

const startRecord = struct({
  table: tableId,
  game: u8,
  terms,
  tempo: ranged(u8, 1, LIMITS.tempo),
  /** How many matches the table has had before. */
  number: u16,
  seed: bytes.hex(8),
  seats: seatList(struct({ id: peerId, pledge: u16, species, bot, score: u16, label }), 2),
})

/** Codes from 128 up are records: signed on their own, and carried inside other packets. */
export const OPERATIONS = {
  hello: { code: 1, body: state },
  state: { code: 2, body: state },
  play: { code: 3, body: struct({ match: matchId, game: u8, message: payload }) },
  entry: { code: 5, body: struct({ record }) },
  /** `age` is the milliseconds since the countdown began, as the sender reckons it. */
  start: { code: 6, body: struct({ age: u32, record }) },
  goodbye: { code: 7, body: struct({ record: optional(record) }) },
  transport: { code: 8, body: struct({ bytes: bytes.blob(ranged(u16, 0, LIMITS.transportBytes)) }) },
  'start-record': { code: 128, body: startRecord },
  'entry-record': { code: 129, body: struct({ match: matchId, game: u8, entry: payload }) },
}

export type Operation = keyof typeof OPERATIONS
export type Body<O extends Operation> = ValueOf<(typeof OPERATIONS)[O]['body']>
export type Message = { [O in Operation]: { operation: O; body: Body<O> } }[Operation]

export type PeerState = ValueOf<typeof state>
export type Place = ValueOf<typeof place>
export type Hosting = ValueOf<typeof hosting>
export type Start = Body<'start-record'>
