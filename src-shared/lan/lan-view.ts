import type { BotLevel, Outcome, Species } from './terms'

// What a player may see of the network. Times are milliseconds from the moment the view was made.

export interface LanView<Match extends MatchView = MatchView> {
  id: string
  label: string
  species: Species
  roster: RosterEntry[]
  tables: TableSummary[]
  match: Match | null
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
  /** Set for a guest whose phone is asleep or out of reach. */
  away?: true
  /** Set if that is a cold case. */
  coldCase?: { grade: number }
  /** The latest daily cold case that they have closed. */
  daily?: ClosedDaily
}

/** The last three count its breakthroughs. */
export interface ClosedDaily {
  /** As 2026-01-31. */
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

export const isRunning = (phase: Phase | undefined): boolean => phase === 'countdown' || phase === 'playing'

/** What a table plays. */
interface GameOnOffer<Terms> {
  /** The game's `name`: the tag by which the rest is read. */
  game: string
  title: string
  terms: Terms
  /** "fast pace". */
  termsText: string
}

export interface TableSummary extends GameOnOffer<object> {
  id: string
  /** The opener's label. */
  opener: string
  phase: Phase
  /** Without the bots that would give way to a person. */
  seated: number
}

/** A table and its match. The game adds fields of its own, to this and to each player. */
export interface MatchView<
  Terms = object,
  Player extends PlayerView = PlayerView,
> extends GameOnOffer<Terms> {
  table: string
  /** The wins that take a series, if the table plays one. The scores start again with the match after that. */
  firstTo: number | null
  /** The match's id, from the countdown on. */
  id: string | null
  phase: Phase
  /** Whether this peer may add bots and start. */
  opener: boolean
  /** False for a watcher. */
  seated: boolean
  /** Whether leaving the table now would lose the match. */
  atStake: boolean
  autopilot: boolean
  /** How many of the match's milliseconds pass in a real one: 1, but for tests. */
  tempo: number
  countdownMs: number | null
  elapsedMs: number
  /** Those in the match come first, by seat. */
  players: Player[]
  result: ResultView | null
  /** "The mob wins by walkover." */
  resultText: string | null
  /** For this player, once that is decided. */
  outcome: Outcome | null
  /** Whether everybody who sat here has gone, so that there will be no next match. */
  deserted: boolean
}

export interface ResultView {
  /** Always null in a game of sides. */
  winner: string | null
  /** Only in a game of sides: the one that won, or null for a draw. */
  side?: string | null
  final: boolean
  /** It rests on somebody's having gone, and is settled all the same. */
  walkover?: true
}

export interface PlayerView {
  id: string
  label: string
  species: Species
  bot: BotLevel | null
  /** Whether it has a seat in the match shown, and whether it still has one at the table. */
  inMatch: boolean
  atTable: boolean
  /** Ready for the table's next match, and whether that match waits until it is. */
  ready: boolean
  awaited: boolean
  /** Matches won at this table. */
  score: number
  contact: 'heard' | 'out-of-contact' | 'counted-out'
  /** Whether it cannot hear the others, though they hear it. */
  oneWay: boolean
  /** A guest whose phone is asleep or out of reach. */
  away: boolean
  /** Whether a bot is playing for this person. */
  piloted: boolean
  /** Whether it has left the table, or the network. */
  gone: boolean
  /** The id under which one who has gone is back, after a restart. */
  returnedAs: string | null
  alive: boolean
  /** "detective", in a game whose players choose a side. */
  role: string | null
  /** "shot by Sam". Empty for one who is in no match. */
  fate: string
  /** What it has claimed that does not add up, as in "a death that cannot happen". */
  claims: readonly string[]
}

/** Things that happened, for the story. They name players by id. Code that knows no game passes `Own` on unread. */
export type LanNews<Own = never> =
  | Own
  | { type: 'joined' | 'departed'; label: string }
  | { type: 'table-closed'; message: string }
  | { type: 'countdown' | 'started' }
  | { type: 'doubted'; player: string; claim: string }
  | { type: 'one-way'; player: string }
  | ({ type: 'result' } & ResultView)
  /** A walkover was taken back, because the missing were alive and had gone on without this side. */
  | { type: 'overturned' }
  /** A provisional result was taken back, because a missing player was heard alive. */
  | { type: 'resumed' }
