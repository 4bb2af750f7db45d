import type { Marks } from '../../cave/marks'
import type { Notebook } from '../../cave/odds'
import type { Sheet } from '../../solo/attempt'
import type { Layout } from './terms'
import type { CaseView } from './view'

/** An attempt at a classic case, as the window shows it. */
export interface CaseSheet extends Sheet {
  kind: 'classic'
  view: CaseView
  teaching: boolean
  /** The player's own suspicions. */
  marks: Marks
  /** Null until a peek or the end. */
  truth: Layout | null
  /** Null while it is closed. */
  notebook: Notebook | null
}

/** A past attempt, to step through. Turn t is `view.steps[t]`, `truths[t]` and the story lines up to t. */
export interface ReplaySheet extends CaseSheet {
  /** Null until a peek or the end. */
  truths: Layout[] | null
}
