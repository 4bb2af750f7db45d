/** A player's face on the roster, and their side in a game that has such sides. */
export const SPECIES = ['human', 'wumpus'] as const
export type Species = (typeof SPECIES)[number]

export const SPECIES_TITLES: Record<Species, string> = { human: 'detective', wumpus: 'mob boss' }

export const PACES = ['normal', 'fast'] as const
export type Pace = (typeof PACES)[number]

export const BOT_LEVELS = ['easy', 'medium', 'hard'] as const
export type BotLevel = (typeof BOT_LEVELS)[number]

export const MOST_SEATS = 8

/** What the lobby says of a game. It brings no rules with it, so a page can show it before the game is loaded. */
export interface About {
  /** Its folder's name, and its tag in views and requests. */
  name: string
  /** What `peer`, records and the log call it. */
  jsonName: string
  /** "Turf war". */
  title: string
  sentence: string
  /** Bots make up that many. No game has more than `MOST_SEATS`. */
  leastSeats: number
  /** Whether it is meant for people in one room, so that the lobby offers to invite their phones. */
  forARoom?: true
  /** What each species does, if players choose one at the table. */
  sides?: Record<Species, string>
}

/** What a player does in a match, rather than at its table. */
export interface Action {
  do: string
  [field: string]: unknown
}

/** One player in a match, as its start record has them. */
export interface Seat {
  readonly index: number
  readonly id: string
  readonly label: string
  readonly species: Species
  readonly bot: BotLevel | null
}

/** One that is neither `final` nor a `walkover` is provisional, and counts for nothing yet. */
export interface MatchResult {
  /** By seat. */
  readonly outcomes: readonly ('won' | 'lost' | 'drawn')[]
  /** In a game of sides: the one that won, or null for a draw. `title` is as in "the mob". */
  readonly side?: { name: string; title: string; plural?: boolean } | null
  /** Nothing that is heard later can change it. */
  readonly final: boolean
  /** It rests on somebody's having gone, and counts though it may not be final. */
  readonly walkover: boolean
  /** Set for a walkover that play had decided all the same. It counts as a plain win. */
  readonly onMerit?: boolean
}

/** How a match ended for one seat. A walkover is a win. */
export const OUTCOMES = ['won', 'walkover', 'lost', 'drawn'] as const
export type Outcome = (typeof OUTCOMES)[number]

export const isSettled = (result: { final: boolean; walkover?: boolean } | null | undefined): boolean =>
  !!result && (result.final || !!result.walkover)

export const isByDefault = ({ walkover, onMerit }: MatchResult): boolean => walkover && !onMerit
