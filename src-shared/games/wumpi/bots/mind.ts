import type { Room } from '../../../cave/cave'
import type { Times } from '../numbers'
import type { Senses } from '../../../chase/reflexes'
import type { ChaseAction, Sense } from '../../../chase/terms'
import type { Species } from '../../../lan/terms'

/** All that a bot is shown: no more than a player's screen holds. */
export interface Sight {
  clock: number
  room: Room
  energy: number
  resting: boolean
  senses: readonly Sense[]
  /** How many others of each species are alive. */
  living: Record<Species, number>
  dawnAt: number
  /** Its own action, if it took one at this moment. */
  did: Act | null
}

export type Act =
  | { type: 'moved'; room: Room; carried: boolean }
  | { type: 'fired'; flight: readonly Room[]; struck: boolean }
  | { type: 'rested' }

export interface Mind extends Senses<Sight> {
  /** Called when an action would be taken at once. Null is to stand still. */
  decide(sight: Sight, clock: number, times: Times): ChaseAction | null
}

export const countOf = (senses: readonly Sense[], kind: Sense['kind'], where: Sense['where']): number =>
  senses.reduce((count, sense) => count + Number(sense.kind === kind && sense.where === where), 0)
