import type { StoryLine } from '../../words/story-line'
import type { Marks } from '../../cave/marks'
import type { Layout } from './terms'
import type { CaseView } from './view'

/** An attempt at a classic case, as the window shows it. */
export interface CaseSheet {
  kind: 'classic'
  attempt: string
  code: string
  title: string
  view: CaseView
  story: StoryLine[]
  assisted: boolean
  /** Whether an earlier attempt had the same code. */
  repeat: boolean
  daily: string | null
  teaching: boolean
  /** The player's own suspicions. */
  marks: Marks
  /** Null until a peek or the end. */
  truth: Layout | null
  /** A few lines that spoil nothing, once the case is over. */
  shareText: string | null
}

/** A past attempt, to step through. Turn t is `view.steps[t]`, `truths[t]` and the story lines up to t. */
export interface ReplaySheet extends CaseSheet {
  /** Null until a peek or the end. */
  truths: Layout[] | null
  /** Whether it came from a file, and so is not the player's own. */
  received?: boolean
}
