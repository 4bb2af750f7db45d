import type { ChaseAction } from '../../../chase/terms'
import type { MatchSetup } from '../../../lan/kind/match-kind'
import { MOST_SEATS } from '../../../lan/terms'
import { list, oneOf, ranged, struct, u16, u32, u8, type ValueOf } from '../../../lan/wire/bytes'
import { seat } from '../../../lan/wire/messages'
import { TURF } from '../numbers'
import type { TurfCourse } from '../record'
import type { Signal, TurfAction } from '../terms'
import type { TurfNews, TurfView } from '../view'

/** Above all that one seat can do in the longest turf war. */
export const MOST_ENTRIES = 2000
export const LONGEST_RUN = 90

/** In milliseconds of the network's. */
export const WAITS = {
  /** When an attack or a death is sent again. Eight losses between the two still credit a kill in 300 ms. */
  attackRepeats: [35, 70, 105, 140, 175, 210, 245, 280, 640],
  /** How old an attack may be when it is judged. */
  staleAttack: 1500,
  /** How lately the police must have answered, for a collection to pay. */
  witness: 1500,
  /** How long a gap in a seat's log is left to that seat to fill. */
  standIn: 1200,
  /** How long the end waits for the others' last entries. */
  lastEntries: 2500,
}

/**
 * `subject` is the room, shop, killer, remark, deputy, a claim's strength, or the seats that were off the map at a
 * finish. `further` is a shot's second room, or the number of the attack that a death answers. Seats have a bit each.
 */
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
    'claimed',
    'relieved',
  ]),
  at: ranged(u32, 0, 1000 * TURF.seconds.most + TURF.times.added),
  subject: u8,
  further: u16,
  victims: u8,
})

export const CODECS = {
  terms: struct({ seconds: ranged(u16, TURF.seconds.least, TURF.seconds.most) }),
  /** By seat, how many entries of its log are in hand. */
  progress: list(u16, 2, MOST_SEATS),
  /** A miss. */
  message: struct({ attacker: seat, attack: u16, victim: seat }),
  /** Entries of one seat's log, from the one numbered `first`. They are numbered from 0. */
  entry: struct({ seat, first: u16, entries: list(logEntry, 1, LONGEST_RUN) }),
}

export type LogEntry = ValueOf<typeof logEntry>
export type LogRun = ValueOf<typeof CODECS.entry>

export interface TurfTypes {
  terms: TurfView['terms']
  action: TurfAction | Signal | ChaseAction
  progress: number[]
  message: ValueOf<typeof CODECS.message>
  entry: LogRun
  view: TurfView
  news: TurfNews
  record: TurfCourse
}

export type Setup = MatchSetup<TurfTypes>
