import type { Room } from '../../../cave/cave'
import type { Action, Hazard } from '../../../cave/terms'

// What the detective works out, as data.

/** Why a room beside a warning does not hold what was heard. */
export type Alibi =
  | { type: 'stood-in'; rooms: Room[] }
  | { type: 'quiet-beside'; room: Room; from: Room }
  /** There is one wumpus, so it is beside every room where it was heard. */
  | { type: 'heard-elsewhere'; room: Room; from: Room }

export interface Warned {
  kind: Hazard
  rooms: Room[]
}

export type Deduction =
  /** The `count` of a kind that were heard in `from` are among `rooms`. */
  | { type: 'narrowed'; kind: Hazard; from: Room; count: number; alibis: Alibi[]; rooms: Room[] }
  /** `rooms` account for all that was heard of a kind in `from`. */
  | { type: 'explained'; kind: Hazard; from: Room; rooms: Room[] }
  | { type: 'wumpus-heard-elsewhere'; from: Room; room: Room }
  | { type: 'left-by-quiet'; quiet: Room[]; rooms: Room[] }
  /** Too many steps to spell out: it names the rooms that it starts from, and where the kind is or is not. */
  | {
      type: 'from-everything'
      kind: Hazard
      sources: Room[]
      warned: boolean
      afterShots: boolean
      conclusion: { among: Room[] } | { notIn: Room }
    }
  | { type: 'safe'; room: Room; beenThere: boolean; quiet: { from: Room; kinds: Hazard[] }[] }
  | { type: 'no-leads'; barredBy: Warned[] }
  /** `from` is null for the room that he stands in. */
  | { type: 'sure-shot'; from: Room | null }
  | { type: 'long-shot'; from: Room | null; hit: number; ambush: number }
  /** `warnings` is null when a ride has made some of them stale. */
  | {
      type: 'blind-step'
      room: Room
      warnings: Warned[] | null
      dangers: { kind: Hazard; chance: number }[]
      risk: number
    }

/** Walk `route` through safe rooms to `from`, then take the `deed`. */
export interface Decision {
  kind: 'sure-shot' | 'lead' | 'long-shot' | 'blind-step'
  from: Room
  deed: Action
  /** The estimated chance of winning. It is 1 for the two kinds that risk nothing. */
  value: number
  /** Empty if he is at `from`. */
  route: Room[]
  /** What to do this turn. */
  action: Action
}

export interface Advice {
  decision: Decision
  deductions: Deduction[]
  /** The rooms whose warnings it rests on. */
  sources: Room[]
  /** False where its chances are estimates. */
  exact: boolean
}

export type TurningPoint = 'needless-risk' | 'sure-shot-passed' | 'forced-gamble'

/** One turn of a finished case, judged by what he knew at the time. */
export interface Review {
  turn: number
  room: Room
  action: Action
  risk: number
  advised: Decision
  advisedRisk: number
  turningPoint: TurningPoint | null
  /** A round fired on a guess while there was still a safe way on. */
  wasted: boolean
}

export type Verdict =
  /** `wasted` is a round that he fired on a guess before his last gamble, which may have been its cause. */
  | { verdict: 'solved'; turns: number; needlessRisks: number; gambles: number; wasted: Review | undefined }
  | { verdict: 'mistake'; review: Review; fault: 'turning-point' | 'wasted-round' }
  | { verdict: 'bad-luck'; review: Review }
