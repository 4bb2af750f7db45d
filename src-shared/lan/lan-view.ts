import type { Exits, Room } from '../cave/cave'
import type { Side, TurfAction } from '../games/turf/terms'
import type { BotLevel, DeathCause, Game, Ledger, MatchAction, Pace, Sense, Species } from './terms'
import type { TurfNews, TurfView } from '../games/turf/view'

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
  /** Set for one whose release has no turf war, and who therefore cannot see its tables. */
  classicOnly?: true
  /** Set if that is a cold case. */
  coldCase?: { grade: number }
  /** The latest daily cold case that they have closed. */
  daily?: ClosedDaily
}

/** The last three count its breakthroughs. */
export interface ClosedDaily {
  /** In UTC, as 2026-01-31. */
  date: string
  seconds: number
  proved: number
  hinted: number
  guessed: number
}

/** What the roster tells the others of a player's solo cases. */
export interface Activity {
  /** The case in hand. It has no code in a cave of the player's own, and a grade if it is a cold one. */
  solo: { code: string | null; grade?: number } | null
  daily: ClosedDaily | null
}

export type Phase = 'seating' | 'countdown' | 'playing' | 'over'

export interface TableSummary {
  id: string
  game: Game
  /** The opener's label. */
  opener: string
  pace: Pace
  phase: Phase
  seated: number
}

export interface MatchView {
  table: string
  game: Game
  /** The length of the table's turf wars. */
  seconds: number | null
  /** The wins that take a series, if the table plays one. The scores start again with the match after that. */
  firstTo: number | null
  /** From the countdown on. */
  turf: TurfView | null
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
  /** 0 once dawn has come. A turf war has none. */
  dawnMs: number | null
  me: OwnView | null
  players: PlayerView[]
  result: ResultView | null
  ledger: Ledger | null
  /** Whether everybody who sat here has gone, so that there will be no next match. */
  deserted: boolean
}

/** What a kind of match adds to the view of its table. `seats` adds to its `players`. */
export type PlayView = Partial<MatchView> &
  Pick<MatchView, 'me' | 'result'> & { seats: Partial<PlayerView>[] }

export interface ResultView {
  /** Always null in a turf war. */
  winner: string | null
  /** Only in a turf war: the side that won, or null for a draw. */
  side?: Side | null
  final: boolean
  /** It rests on a player who has vanished, and is settled all the same. */
  walkover?: true
}

/** Which of a player's claims do not add up. */
export type Doubt = 'energy' | 'place' | 'speed' | 'death' | 'collection'

export type HeldAction = MatchAction | TurfAction

/** In a turf war there is no energy, the senses are of the enemy alone, and the dead come back. */
export interface OwnView {
  species: Species
  room: Room
  exits: Exits
  energy: number
  alive: boolean
  senses: Sense[]
  resting: boolean
  /** Whether an attack of its own is still unanswered. */
  striking: boolean
  /** The wait still to run, out of `fullWaitMs`. */
  waitMs: number
  fullWaitMs: number
  /** An action asked for during the wait. */
  held: HeldAction | null
  /** In last one standing, once somebody has killed it. */
  killedBy?: readonly Killing[]
}

/** One killer's part in a death, which only the victim is told. */
export interface Killing {
  killer: string
  /** His last rooms, ending where he struck from. Nothing that he did afterwards is told. */
  way: readonly Room[]
  /** Empty for a meal. */
  flight: readonly Room[]
  /** A guess is a shot from too far off to smell the victim. */
  giveaway: 'smell' | 'rest' | 'guess'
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
  /** Whether it is counted out because it cannot hear the others, though they hear it. */
  oneWay: boolean
  /** The id under which one who has gone is back, after a restart. */
  returnedAs: string | null
  doubts: readonly Doubt[]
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
  | TurfNews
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
  | { type: 'doubted'; player: string; doubt: Doubt }
  | { type: 'one-way'; player: string }
  | ({ type: 'result' } & ResultView)
  /** A walkover was taken back, because the missing were alive and had counted this side out too. */
  | { type: 'overturned' }
  /** A provisional result was taken back, because a missing player was heard alive. */
  | { type: 'resumed' }
