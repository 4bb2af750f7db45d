import type { Room } from '../../cave/cave'
import type { DistrictName } from '../../cave/district'
import type { Noise } from './board'
import type { Shop } from './deal'
import type { Intel } from './intel'
import type { Remark, Score } from './terms'
import type { Giveaway, Tally } from '../../chase/records/timeline'
import type { Approach, ChaseNews, ChaseView } from '../../chase/view'
import type { LanView } from '../../lan/lan-view'
import type { Suspect } from './hunch'

// What a turf war adds to a match's view. A seat is a place in the view's `players`. Every `at`, `…At` and
// `…Until` is on the match's clock, which the view gives as `elapsedMs`.

export interface TurfView extends ChaseView<{ seconds: number }> {
  /** From the countdown on. */
  turf: Standings | null
}

export type AtTurfTable = LanView<TurfView> & { match: TurfView }

export interface Standings {
  district: DistrictName
  /** It moves on as time is added. */
  endsAt: number
  score: Score
  /** Those that are open. */
  shops: Shop[]
  /** Null for a watcher, and before the start. */
  own: OwnTurfView | null
  /** A watcher's map, which runs late; a stage's, which has only noises; and for everybody at the end, the true one. */
  overview: Overview | null
  /** By seat. */
  tallies: Tally[]
}

export interface OwnTurfView {
  intel: Intel
  suspects: Suspect[]
  /** Until when a detective may fire: `endsAt` while his side has a smell, and 0 for a boss. */
  leadUntil: number
  collecting: boolean
  /** Set while dead. The view's `me.waitMs` is then the time until the return. */
  death: TurfDeath | null
}

export interface TurfDeath extends Approach {
  at: number
  killer: number
  /** What the killer's side had to go on: a smell, or a noise of the victim's own in the last seconds. */
  giveaway: Giveaway
}

export interface Overview {
  at: number
  /** Without those who have left or vanished. */
  fighters: { seat: number; room: Room; alive: boolean }[]
  noises: Noise[]
}

export type TurfNews =
  | ChaseNews
  | { type: 'collecting' | 'interrupted' | 'returned'; room: Room }
  /** Told to all. */
  | { type: 'collected' | 'gunshot'; player: string; room: Room }
  | { type: 'shop-opened'; room: Room }
  /** Told to the side. */
  | { type: 'pointed'; player: string; room: Room }
  | { type: 'said'; player: string; remark: Remark }
  /** A seat is out of touch and off the map, is heard again, or has been left to a bot. */
  | { type: 'vanished' | 'reappeared' | 'relieved'; player: string }
  /** Half a minute is left. */
  | { type: 'last-call' }
