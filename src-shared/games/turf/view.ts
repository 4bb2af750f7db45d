import type { Room } from '../../cave/cave'
import type { DistrictName } from '../../cave/district'
import type { Noise } from './board'
import type { Shop } from './deal'
import type { Intel } from './intel'
import type { Remark, Score } from './terms'

// What a turf war adds to a match's view. A seat is a place in the view's `players`. Every `at`, `…At` and
// `…Until` is on the match's clock, which the view gives as `elapsedMs`.

export interface TurfView {
  district: DistrictName
  endsAt: number
  score: Score
  /** Those that are open. */
  shops: Shop[]
  /** Null for a watcher, and before the start. */
  own: OwnTurfView | null
  /** A watcher's map, which runs late; for everybody at the end, the true one. */
  overview: Overview | null
  /** By seat. */
  tallies: TurfTally[]
}

export interface OwnTurfView {
  intel: Intel
  /** Until when a detective may fire: `endsAt` while his side has a smell, and 0 for a boss. */
  leadUntil: number
  safeUntil: number
  collecting: boolean
  /** Set while dead. The view's `me.waitMs` is then the time until the return. */
  death: TurfDeath | null
}

export interface TurfDeath {
  at: number
  killer: number
  /** The killer's last rooms, ending where he struck from. Nothing that he did afterwards is told. */
  way: Room[]
  /** Empty for a meal. */
  flight: readonly Room[]
  /** What the killer's side had to go on: a smell, or a noise of the victim's own in the last seconds. */
  giveaway: 'smell' | 'alarm' | 'shot' | 'meal' | 'guess'
}

export interface Overview {
  at: number
  /** Without those who have left or vanished. */
  fighters: { seat: number; room: Room; alive: boolean }[]
  noises: Noise[]
}

export interface TurfTally {
  kills: number
  deaths: number
  collections: number
  points: number
}

/** A turf war also has the news of any match: `started`, `moved`, `fired`, `pounced`, `missed`, `died` and `result`. */
export type TurfNews =
  | { type: 'collecting' | 'interrupted' | 'returned'; room: Room }
  /** Told to all. */
  | { type: 'collected' | 'gunshot'; player: string; room: Room }
  | { type: 'shop-opened'; room: Room }
  /** Told to the side. */
  | { type: 'pointed'; player: string; room: Room }
  | { type: 'said'; player: string; remark: Remark }
  /** A seat has gone silent and is off the map, or is heard again. */
  | { type: 'vanished' | 'reappeared'; player: string }
  /** Half a minute is left. */
  | { type: 'last-call' }
