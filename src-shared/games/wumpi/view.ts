import type { Room } from '../../cave/cave'
import type { Mark, Marks } from '../../cave/marks'
import type { Hazard } from '../../cave/terms'
import type { ChaseAction } from '../../chase/terms'
import type { Approach, ChaseNews, ChasePlayer, ChaseView, OwnView } from '../../chase/view'
import type { LanView } from '../../lan/lan-view'
import type { Pace } from '../../lan/terms'
import type { Ledger } from './vitals'

export interface WumpiView extends ChaseView<{ pace: Pace }, OwnWumpiView, WumpiPlayer> {
  /** 0 once dawn has come. */
  dawnMs: number | null
  ledger: Ledger | null
  notes: Notes
}

export type AtWumpiTable = LanView<WumpiView> & { match: WumpiView }

export interface OwnWumpiView extends OwnView {
  energy: number
  /** Once somebody has killed it. */
  killedBy?: readonly Killing[]
}

/** What a player has learnt, which their senses do not repeat. */
export interface Notes {
  /** Smells move on, so only the dangers that stay put are kept. */
  visited: Record<Room, readonly Hazard[]>
  marks: Marks
  moves: number
}

export const NO_NOTES: Notes = { visited: {}, marks: {}, moves: 0 }

/** One killer's part in a death, which only the victim is told. */
export interface Killing extends Approach {
  killer: string
  /** A guess is a shot from too far off to smell the victim. */
  giveaway: 'smell' | 'rest' | 'guess'
}

export interface WumpiPlayer extends ChasePlayer {
  killers: string[]
  share: number
  /** On the match's clock. */
  diedAt: number | null
  /** Pairs of elapsed milliseconds and energy, once the match is over. */
  energyHistory: [number, number][] | null
}

export type WumpiNews =
  | ChaseNews
  | { type: 'carried'; room: Room }
  | { type: 'rested' | 'dawn' }
  | { type: 'credited'; victim: string; share: number }

/** With no mark given, the next one, as a right-click gives it. */
export type WumpiAction = ChaseAction | { do: 'mark'; room: Room; mark?: Mark | null }
