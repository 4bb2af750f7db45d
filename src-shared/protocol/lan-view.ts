import type { Exits, Room } from '../cave/cave'
import type { BotLevel, DeathCause, Ledger, MatchAction, Pace, Sense, Species } from '../wumpi/terms'

// What a player may see of the network. Times are milliseconds from the moment the view was made.

export interface LanView {
  id: string
  label: string
  species: Species
  roster: RosterEntry[]
  tables: TableSummary[]
  match: MatchView | null
}

type PeerStatus = 'idle' | 'solo' | 'seated' | 'playing' | 'watching' | 'out-of-contact' | 'needs-update'

export interface RosterEntry {
  id: string
  /** `name@host`, with a mark added where two peers share one. */
  label: string
  species: Species
  status: PeerStatus
  table: string | null
  bot: BotLevel | null
  /** The code of the solo case that they are on, unless it is in a cave of their own. */
  case: string | null
}

export type Phase = 'seating' | 'countdown' | 'playing' | 'over'

export interface TableSummary {
  id: string
  /** The opener's label. */
  opener: string
  pace: Pace
  phase: Phase
  seated: number
}

export interface MatchView {
  table: string
  /** The match's id, from the countdown on. */
  id: string | null
  phase: Phase
  pace: Pace
  /** Whether this peer may add bots and start. */
  opener: boolean
  /** False for a watcher. */
  seated: boolean
  autopilot: boolean
  countdownMs: number | null
  elapsedMs: number
  /** 0 once dawn has come. */
  dawnMs: number | null
  me: OwnView | null
  players: PlayerView[]
  result: { winner: string | null; final: boolean } | null
  ledger: Ledger | null
}

export interface OwnView {
  species: Species
  room: Room
  exits: Exits
  energy: number
  alive: boolean
  senses: Sense[]
  resting: boolean
  /** The wait still to run, out of `fullWaitMs`. */
  waitMs: number
  fullWaitMs: number
  /** An action asked for during the wait. */
  held: MatchAction | null
}

export interface PlayerView {
  id: string
  label: string
  species: Species
  bot: BotLevel | null
  /** Whether it has a seat in the match shown, and whether it still has one at the table. */
  inMatch: boolean
  atTable: boolean
  /** Ready for the table's next match. */
  ready: boolean
  /** Matches won at this table. */
  score: number
  contact: 'heard' | 'out-of-contact' | 'counted-out'
  alive: boolean
  cause: DeathCause | null
  killers: string[]
  share: number
  /** Late for the dead and the watchers, true once the match is over, and otherwise null. */
  room: Room | null
  /** Pairs of elapsed milliseconds and energy, once the match is over. */
  energyHistory: [number, number][] | null
}

/** Things that happened, for the story. They name players by id. */
export type LanNews =
  | { type: 'joined' | 'departed'; label: string }
  | { type: 'table-closed'; message: string }
  | { type: 'countdown' }
  | { type: 'started'; room: Room | null }
  | { type: 'moved'; from: Room; room: Room }
  | { type: 'carried'; room: Room }
  | { type: 'fired'; from: Room; flight: Room[]; struck: boolean }
  | { type: 'pounced'; room: Room }
  | { type: 'missed' }
  | { type: 'rested' }
  | { type: 'credited'; victim: string; share: number }
  | { type: 'died'; victim: string; cause: DeathCause; killers: string[]; share: number }
  | { type: 'dawn' }
  | { type: 'result'; winner: string | null; final: boolean }
  /** A provisional result was taken back, because a missing player was heard alive. */
  | { type: 'resumed' }
