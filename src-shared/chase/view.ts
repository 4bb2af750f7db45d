import type { Exits, Room } from '../cave/cave'
import type { MatchView, PlayerView } from '../lan/lan-view'
import type { Species } from '../lan/terms'
import type { ChaseAction, DeathCause, Doubt, Sense } from './terms'

export interface ChaseView<
  Terms = object,
  Own extends OwnView = OwnView,
  Player extends ChasePlayer = ChasePlayer,
> extends MatchView<Terms, Player> {
  /** Null for a watcher, and before the start. */
  me: Own | null
}

export interface OwnView {
  species: Species
  room: Room
  exits: Exits
  alive: boolean
  senses: Sense[]
  resting: boolean
  /** Whether an attack of its own is still unanswered. */
  striking: boolean
  /** The wait still to run, out of `fullWaitMs`. */
  waitMs: number
  fullWaitMs: number
  /** An action asked for during the wait. */
  held: ChaseAction | { do: 'collect' } | null
}

export interface ChasePlayer extends PlayerView {
  doubts: readonly Doubt[]
  cause: DeathCause | null
  /** Late for the dead and the watchers, true once the match is over, and otherwise null. */
  room: Room | null
}

export const ONLOOKER = { doubts: [], cause: null, room: null }

/** How a killer came at his victim. */
export interface Approach {
  /** His last rooms, ending where he struck from. Nothing that he did afterwards is told. */
  way: readonly Room[]
  /** Empty for a meal. */
  flight: readonly Room[]
}

export const ROOMS_TOLD = 4

export type ChaseNews =
  | { type: 'moved'; from: Room; room: Room }
  | { type: 'fired'; from: Room; flight: Room[]; struck: boolean }
  | { type: 'pounced'; room: Room }
  | { type: 'missed' }
  | { type: 'died'; victim: string; cause: DeathCause; killers: string[] }

export const canAct = ({ phase, me }: ChaseView): boolean => phase === 'playing' && !!me?.alive

/** Whether the player is in the chase, or about to be. One who has signed off may have a stake in it still, but only watches. */
export const takesPart = ({ atStake, phase, me }: ChaseView): boolean =>
  atStake && (!!me || phase === 'countdown')

/** What `peer` says of every such match, and of each player in it. */
export const chaseJson = {
  me: ({ species, room, exits, alive, senses, resting }: OwnView) => ({
    species,
    room,
    exits,
    alive,
    senses,
    resting,
  }),
  player: ({ cause, room, doubts }: ChasePlayer) => ({ cause, room, ...(doubts.length > 0 && { doubts }) }),
}
