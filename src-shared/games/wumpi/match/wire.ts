import { DEATH_CAUSES } from '../../../chase/terms'
import type { MatchSetup } from '../../../lan/kind/match-kind'
import { PACES } from '../../../lan/terms'
import * as bytes from '../../../lan/wire/bytes'
import {
  flag,
  list,
  oneOf,
  optional,
  ranged,
  struct,
  u16,
  u32,
  u8,
  type ValueOf,
} from '../../../lan/wire/bytes'
import { allDiffer, seat } from '../../../lan/wire/messages'
import { shareOf } from '../attack'
import { ROOMS } from '../district'
import { MOST_ENERGY, RULES } from '../numbers'
import type { WumpiCourse } from '../record'
import type { WumpiAction, WumpiNews, WumpiView } from '../view'
import { energyIn } from '../vitals'

/** In milliseconds of the network's, whatever the pace. */
export const WAITS = {
  killRepeat: 100,
  killPatience: 3000,
  /** For further attackers, after the first. */
  collect: 200,
  /** After a goodbye with no ending, the time for one to turn up from someone else. */
  afterGoodbye: 2000,
  /** How long a walkover outlasts a dispute for each step of footing, and how long a lost one stays on show. */
  walkoverDefence: 900,
  walkoverNotice: 300,
}

const room = ranged(u8, 1, ROOMS.length)
const energy = ranged(u16, 0, MOST_ENERGY)
/** The rooms that a shot passed, ending where it struck. Empty for a wumpus. */
const flight = list(room, 0, RULES.human.longestShot)
const OTHERS = 7

/** `endings` has a bit for each seat whose ending is held. `shown` is the winner of a provisional result. */
const progress = struct({
  endings: u8,
  shown: optional(seat),
  individual: optional(struct({ room, energy, moves: u16, resting: flag })),
})

const kill = struct({
  room,
  energy,
  moves: u16,
  attack: u16,
  flight,
  victims: list(struct({ seat, room, moves: u16 }), 1, OTHERS),
})

const TICK_MS = 20

/** A move into `room`, or a shot from it. `attack` is its number, or 0 if it found nobody. */
const step = struct({
  at: bytes.mapped(
    u16,
    (ticks) => ticks * TICK_MS,
    (at) => Math.min(Math.floor(at / TICK_MS), 0xffff),
  ),
  attack: u16,
  room,
  flight,
})

const TRAIL_BYTES = 820

/** The last steps, as many as fit into an ending. */
export function lastSteps(steps: readonly Step[]): Step[] {
  let left = TRAIL_BYTES
  return steps.slice(steps.findLastIndex((each) => (left -= 6 + each.flight.length) < 0) + 1)
}

const ending = bytes.checked(
  struct({
    room,
    /** Null is a victory. */
    cause: oneOf([null, ...DEATH_CAUSES]),
    killers: list(seat, 0, OTHERS),
    /** The number of each killer's attack. */
    blows: list(u16, 0, OTHERS),
    share: energy,
    attacks: u16,
    clock: u32,
    ledger: struct({ born: u16, rested: u16, won: u16, spent: u16, lost: energy }),
    /** What it did, so that every replay is the same. `whole` says that none was left off the start. */
    trail: list(step, 0, 0xff),
    whole: flag,
  }),
  ({ cause, killers, blows, share, ledger }) =>
    allDiffer(killers) &&
    blows.length === killers.length &&
    killers.length > 0 === (cause === 'eaten' || cause === 'shot') &&
    share === shareOf(ledger.lost, killers.length) &&
    (cause === null ? energyIn(ledger) >= 0 && ledger.lost === 0 : energyIn(ledger) === 0),
)

export const CODECS = {
  terms: struct({ pace: oneOf(PACES) }),
  progress,
  message: bytes.variants({ kill, miss: struct({ attacker: seat, attack: u16 }) }),
  entry: ending,
}

export type Progress = ValueOf<typeof progress>
export type Kill = ValueOf<typeof kill>
export type Step = ValueOf<typeof step>
export type Ending = ValueOf<typeof ending>

export interface WumpiTypes {
  terms: WumpiView['terms']
  action: WumpiAction
  progress: Progress
  message: ValueOf<typeof CODECS.message>
  entry: Ending
  view: WumpiView
  news: WumpiNews
  record: WumpiCourse
}

export type Setup = MatchSetup<WumpiTypes>
