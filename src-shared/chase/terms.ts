import { z } from 'zod'
import { refuse } from '../base/result'
import type { Room } from '../cave/cave'
import type { Species } from '../lan/terms'

// chase/ holds what the games share in which detectives and bosses hunt one another through a district in real time.

export const DEATH_CAUSES = ['eaten', 'shot', 'self', 'pit', 'boredom', 'hunger', 'left'] as const
export type DeathCause = (typeof DEATH_CAUSES)[number]

export interface Sense {
  kind: Species | 'pit' | 'wombat'
  where: 'here' | 'adjacent'
  /** Given only for a resting wumpus. */
  room?: Room
}

/** Which of a player's claims do not add up. */
export type Doubt = 'energy' | 'place' | 'speed' | 'death' | 'collection'

export type ChaseAction = { do: 'move'; room: Room } | { do: 'shoot'; path: readonly Room[] } | { do: 'rest' }

export const REPLACED = refuse('replaced', 'A later action took the place of this one.')

export const CHASE_ACTIONS = [
  z.object({ do: z.literal('move'), room: z.number() }),
  z.object({ do: z.literal('shoot'), path: z.array(z.number()).readonly() }),
  z.object({ do: z.literal('rest') }),
]

/** How long tracks, noises and signals stay on a map. */
export const FADE_MS = 8000
