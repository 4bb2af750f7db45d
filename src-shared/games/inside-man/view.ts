import type { Room } from '../../cave/cave'
import type { MatchView } from '../../lan/lan-view'
import type { Pace } from '../../lan/terms'
import type { Book, Sheet } from './sheet'
import type { Verdict } from './rules'
import type { Seat, Tip } from './terms'

// Whatever is by seat is in the order of the view's `players`.

export type Step = 'tips' | 'vote' | 'reveal' | 'accuse' | 'verdict'

export interface ToldTip {
  rooms: Tip
  text: string
}

/** A night as everybody knows it after its raid. */
export interface NightReport {
  rooms: readonly Room[]
  tips: readonly ToldTip[]
  votes: readonly (Room | null)[]
  lead: Seat
  raided: Room | null
  wumpus: Room
}

export interface Lie {
  /** From 0. */
  night: number
  seat: Seat
  /** What the informant really said. */
  truth: Tip
}

export interface Ending extends Verdict {
  bought: readonly Seat[]
  accusations: readonly (Seat | null)[]
  lies: readonly Lie[]
}

/** Which of a table's matches it is, from 0. The story goes on through its lines from one to the next. */
export interface Episode {
  table: string
  number: number
}

/** What everybody knows. */
export interface PartyView {
  episode: Episode
  /** From 1. */
  night: number
  step: Step
  /** Since the step began, until it ends, and the most that it may last. */
  stepMs: number
  leftMs: number
  fullMs: number
  /** Whether it is too late to choose. */
  closing: boolean
  /** Whether too few of the table are heard to go on. */
  stalled: boolean
  rooms: readonly Room[]
  lead: Seat
  /** Empty until they are all in. */
  tips: readonly ToldTip[]
  chosen: readonly boolean[]
  votes: readonly (Room | null)[]
  nights: readonly NightReport[]
  ending: Ending | null
}

export interface Choice extends ToldTip {
  /** For a lie: the room that it points to, and the seats whose tips will contradict it. */
  lie: { towards: Room; against: readonly Seat[] } | null
}

/** What only this seat knows. */
export interface Secrets {
  seat: Seat
  /** Empty for an honest player. */
  bought: readonly Seat[]
  wumpus: Room | null
  /** During `tips`. */
  choices: readonly Choice[]
  /** During `tips`, once the other of two bought has picked: the room that its lie points to, or null for the truth. */
  partnersPick: { towards: Room | null } | null
  /** In this step: the number of a tip, a room or a seat. */
  chose: number | null
}

export interface InsideManView extends MatchView<{ pace: Pace }> {
  /** From the countdown on. */
  party: PartyView | null
  /** Null for a watcher. */
  me: Secrets | null
}

export type InsideManAction =
  | { do: 'tell'; choice: number }
  | { do: 'vote'; room: number }
  | { do: 'accuse'; id: string }

export interface InsideManRecord {
  episode: Episode
  nights: readonly NightReport[]
  /** Null if it was called off, since the others may still be playing. */
  ending: Ending | null
}

export interface InsideManTypes {
  terms: { pace: Pace }
  action: InsideManAction
  progress: Sheet
  message: never
  entry: Book
  view: InsideManView
  news: { type: 'step'; step: Step; night: number }
  record: InsideManRecord
}
