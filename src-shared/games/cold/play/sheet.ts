import type { ColdMarks } from '../marks'
import type { ColdTruth, ColdView } from '../view'
import type { Sheet } from '../../../solo/attempt'
import type { ColdAction } from '../engine'
import type { Pencil } from '../mark-history'
import type { ColdVerdict } from './record'

/** A longer silence than this is time away, and only this much of it is counted. */
const LONGEST_THOUGHT_MS = 15 * 60_000

/** An attempt at a cold case, as the window shows it. */
export interface ColdSheet extends Sheet {
  kind: 'cold'
  /** Whether it is from a file or the campaign, so that its code cannot deal it. */
  written: boolean
  campaign: number | null
  view: ColdView
  /** Action 1 makes turn 1. */
  actions: ColdAction[]
  marks: ColdMarks
  trial: Pencil['trial']
  pins: readonly number[]
  canUndo: boolean
  canRedo: boolean
  /** Milliseconds spent on it up to `runningSince`, which is null while its clock stands still. */
  worked: number
  runningSince: number | null
  /** Null until a peek or the end. */
  truth: ColdTruth | null
  /** Null until a moment after the end, as is the text to share. */
  verdict: ColdVerdict | null
}

/** A past attempt, to step through. Turn t is `views[t]` and the story lines up to t. */
export interface ColdReplaySheet extends ColdSheet {
  views: ColdView[]
}

export const workedBy = (
  { worked, runningSince }: Pick<ColdSheet, 'worked' | 'runningSince'>,
  now: number,
): number =>
  runningSince === null ? worked : worked + Math.min(LONGEST_THOUGHT_MS, Math.max(0, now - runningSince))
