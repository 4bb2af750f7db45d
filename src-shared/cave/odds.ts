import type { Room } from './cave'
import type { Hazard } from './terms'

/** For each room, room 1 first, the chance that it holds each kind. */
export type Odds = Record<Hazard, number[]>

export interface Notebook {
  odds: Odds
  /** False where the odds are estimates. */
  exact: boolean
  /** Rooms proved to hold nothing. */
  safe: Room[]
}
