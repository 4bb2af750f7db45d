import type { Room } from '../cave/cave'

export const SPECIES = ['human', 'wumpus'] as const
export type Species = (typeof SPECIES)[number]

/** Last one standing, and turf war. */
export const GAMES = ['classic', 'turf'] as const
export type Game = (typeof GAMES)[number]

export const PACES = ['normal', 'fast'] as const
export type Pace = (typeof PACES)[number]

export const BOT_LEVELS = ['easy', 'medium', 'hard'] as const
export type BotLevel = (typeof BOT_LEVELS)[number]

export const DEATH_CAUSES = ['eaten', 'shot', 'self', 'pit', 'boredom', 'hunger', 'left'] as const
export type DeathCause = (typeof DEATH_CAUSES)[number]

export const MOST_SEATS = 8

export type MatchAction = { do: 'move'; room: Room } | { do: 'shoot'; path: readonly Room[] } | { do: 'rest' }

export interface Sense {
  kind: Species | 'pit' | 'wombat'
  where: 'here' | 'adjacent'
  /** Given only for a resting wumpus. */
  room?: Room
}

/** born + rested + won − spent − lost = energy */
export interface Ledger {
  born: number
  rested: number
  won: number
  spent: number
  lost: number
}
