import { TURF } from '../../games/turf/numbers'
import { shareOf } from '../../games/wumpi/attack'
import { ROOMS } from '../../games/wumpi/district'
import { MOST_ENERGY, RULES } from '../../games/wumpi/numbers'
import { DEATH_CAUSES, MOST_SEATS, PACES, SPECIES, type BotLevel } from '../terms'
import { energyIn } from '../../games/wumpi/vitals'
import * as bytes from './bytes'
import { flag, list, oneOf, optional, ranged, struct, u16, u32, u8, type ValueOf } from './bytes'
import { plainLabel } from './label'
import { LIMITS } from './limits'

// The layout of every body. Fields keep their order for ever, and lists of names grow only at the end.

const peerId = bytes.hex(8)
/** The id of the peer that first opened it, and that peer's count of tables opened. */
const tableId = bytes.hex(10)
const matchId = bytes.hex(16)
const label = bytes.mapped(bytes.text(LIMITS.labelBytes), plainLabel, String)
const species = oneOf(SPECIES)
/** The first release knows two levels, and takes a medium bot for an easy one. */
const bot = bytes.mapped(
  oneOf([null, 'easy', 'hard']),
  (level): BotLevel | null => level,
  (level) => (level === 'medium' ? 'easy' : level),
)
const seconds = ranged(u16, TURF.seconds.least, TURF.seconds.most)
const pace = oneOf(PACES)
const room = ranged(u8, 1, ROOMS.length)
const seat = ranged(u8, 0, MOST_SEATS - 1)
const energy = ranged(u16, 0, MOST_ENERGY)
const record = bytes.blob(u16)

const allDiffer = (values: readonly unknown[]) => new Set(values).size === values.length
const seatList = <T extends { id: string }>(codec: bytes.Codec<T>, least: number) =>
  bytes.checked(list(codec, least, MOST_SEATS), (seats) => allDiffer(seats.map(({ id }) => id)))

/** `host` is whom it takes for the table's host, and so to whom its ticket is on offer. */
const place = struct({
  table: tableId,
  host: peerId,
  seated: flag,
  ready: flag,
  quick: flag,
  wants: optional(matchId),
})

const hosting = struct({
  pace,
  phase: oneOf(['seating', 'countdown', 'playing', 'over']),
  practice: flag,
  match: optional(matchId),
  seats: seatList(struct({ id: peerId, score: u16 }), 1),
})

const individual = struct({ match: matchId, room, energy, moves: u16, resting: flag })

/** `endings` has a bit for each seat whose ending is held. `shown` is the winner of a provisional result. */
const progress = struct({ match: matchId, endings: u8, shown: optional(seat) })

const DAY_MS = 86_400_000
const date = bytes.mapped(
  u16,
  (days) => new Date(days * DAY_MS).toISOString().slice(0, 10),
  (text) => Date.parse(text) / DAY_MS,
)
const upTo = (codec: bytes.Codec<number>, most: number) =>
  bytes.mapped(codec, Number, (value) => Math.min(Math.round(value), most))
const count = upTo(u8, 0xff)

const turfProgress = struct({ match: matchId, held: list(u16, 2, MOST_SEATS) })

/** What the first release does not know, and passes over. */
const extras = bytes.tagged({
  coldCase: struct({ grade: ranged(u8, 1, 9) }),
  daily: struct({ date, seconds: upTo(u16, 0xffff), proved: count, hinted: count, guessed: count }),
  knowsTurf: flag,
  medium: flag,
  firstTo: ranged(u8, 2, 9),
  turfTable: struct({ seconds, place, hosting: optional(hosting) }),
  /** `held` is by seat: how many entries of its log are in hand. */
  turfProgress: list(turfProgress, 1, LIMITS.turfWars),
})

const stateAsSent = struct({
  label,
  species,
  bot,
  status: oneOf(['idle', 'solo', 'seated', 'playing', 'watching']),
  case: bytes.checked(bytes.text(LIMITS.caseCodeBytes), (code) => /^[0-9A-Z-]*$/.test(code)),
  place: optional(place),
  hosting: optional(hosting),
  /** Promises to play that no start record has taken up. While ready, the last is the one on offer. */
  tickets: list(u16, 0, LIMITS.tickets),
  individual: optional(individual),
  unfinished: list(progress, 0, LIMITS.matches),
  extras,
})

type StateAsSent = ValueOf<typeof stateAsSent>
export type PeerState = Omit<StateAsSent, 'extras'> & {
  extras: Omit<StateAsSent['extras'], 'turfTable' | 'medium'> & { turfTable?: { seconds: number } }
}

function stateFrom(sent: StateAsSent): PeerState {
  const { turfTable, medium, ...extras } = sent.extras
  const state = { ...sent, bot: sent.bot && medium ? 'medium' : sent.bot, extras } satisfies PeerState
  if (!turfTable) return state
  const { place, hosting, seconds } = turfTable
  return { ...state, place, hosting, extras: { ...extras, turfTable: { seconds } } }
}

/** A place at a turf war's table goes among the extras, so that the first release never sees a seat to take. */
function stateToSend(state: PeerState): StateAsSent {
  const { place, hosting } = state
  const { turfTable, ...others } = state.extras
  const extras = { ...others, ...(state.bot === 'medium' && { medium: true }) }
  if (!turfTable || !place) return { ...state, extras }
  return {
    ...state,
    place: null,
    hosting: null,
    extras: { ...extras, turfTable: { ...turfTable, place, hosting } },
  }
}

const state = bytes.checked(
  bytes.mapped(stateAsSent, stateFrom, stateToSend),
  ({ place, hosting, tickets }) => !(hosting && !place) && !(place?.ready && tickets.length === 0),
)

const kill = struct({
  label,
  species,
  room,
  energy,
  moves: u16,
  match: matchId,
  attack: u16,
  /** The rooms that a shot passed, ending where it struck. Empty for a wumpus. */
  flight: list(room, 0, RULES.human.longestShot),
  victims: list(struct({ seat, room, moves: u16 }), 1, MOST_SEATS - 1),
})

const startRecord = struct({
  table: tableId,
  pace,
  seed: bytes.hex(8),
  seats: seatList(struct({ id: peerId, ticket: u16, species, bot, score: u16, label }), 2),
})

const turfStartRecord = bytes.checked(
  struct({
    table: tableId,
    seconds,
    seed: bytes.hex(8),
    seats: seatList(
      struct({
        id: peerId,
        ticket: u16,
        species,
        bot: oneOf([null, 'easy', 'hard', 'medium']),
        score: u16,
        label,
      }),
      2,
    ),
  }),
  ({ seats }) => 2 * seats.filter((seat) => seat.species === 'human').length === seats.length,
)

/** `subject` is the room, shop, killer or remark, and `further` a shot's second room. `victims` has a bit a seat. */
const logEntry = struct({
  type: oneOf([
    'moved',
    'fired',
    'began-collecting',
    'collected',
    'died',
    'returned',
    'pointed',
    'said',
    'left',
    'finished',
  ]),
  at: ranged(u32, 0, 1000 * TURF.seconds.most),
  subject: u8,
  further: u8,
  victims: u8,
})

/** Entries of one seat's log in a turf war, from the one numbered `first`. They are numbered from 0. */
const logRecord = struct({ match: matchId, first: u16, entries: list(logEntry, 1, LIMITS.runEntries) })

const ending = bytes.checked(
  struct({
    match: matchId,
    label,
    species,
    room,
    /** Null is a victory. */
    cause: oneOf([null, ...DEATH_CAUSES]),
    killers: list(seat, 0, MOST_SEATS - 1),
    share: energy,
    attacks: u16,
    clock: u32,
    ledger: struct({ born: u16, rested: u16, won: u16, spent: u16, lost: energy }),
  }),
  ({ cause, killers, share, ledger }) =>
    allDiffer(killers) &&
    killers.length > 0 === (cause === 'eaten' || cause === 'shot') &&
    share === shareOf(ledger.lost, killers.length) &&
    (cause === null ? energyIn(ledger) >= 0 && ledger.lost === 0 : energyIn(ledger) === 0),
)

/** Codes from 128 up are records: signed on their own, and carried inside other packets. */
export const OPERATIONS = {
  hello: { code: 1, body: state },
  move: { code: 2, body: state },
  kill: { code: 3, body: kill },
  miss: { code: 4, body: struct({ match: matchId, attacker: seat, attack: u16 }) },
  obituary: { code: 5, body: struct({ record }) },
  /** `age` is the milliseconds since the countdown began, as the sender reckons it. */
  start: { code: 6, body: struct({ age: u32, record }) },
  goodbye: { code: 7, body: struct({ record: optional(record) }) },
  transport: { code: 8, body: struct({ bytes: bytes.blob(ranged(u16, 0, LIMITS.transportBytes)) }) },
  'start-record': { code: 128, body: startRecord },
  'ending-record': { code: 129, body: ending },
  'turf-start-record': { code: 130, body: turfStartRecord },
  'log-record': { code: 131, body: logRecord },
}

export type Operation = keyof typeof OPERATIONS
export type Body<O extends Operation> = ValueOf<(typeof OPERATIONS)[O]['body']>
export type Message = { [O in Operation]: { operation: O; body: Body<O> } }[Operation]

export type Place = ValueOf<typeof place>
export type Hosting = ValueOf<typeof hosting>
export type Progress = ValueOf<typeof progress>
export type Kill = Body<'kill'>
export type Start = Body<'start-record'>
export type TurfStart = Body<'turf-start-record'>
export type TurfProgress = ValueOf<typeof turfProgress>
export type LogEntry = ValueOf<typeof logEntry>
export type LogRun = Body<'log-record'>
export type Ending = Body<'ending-record'>
