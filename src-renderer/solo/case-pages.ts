import type { CommandTable } from '@shared/words/commands'
import type { Component } from 'vue'

/** A kind of case in the page. Its components are loaded when they are first shown. */
export interface CasePages {
  kind: string
  commands: CommandTable
  /** Shows the case in hand. It is given its `sheet`. */
  Screen: Component
  /** Both are given a past attempt's `sheet`, its `debrief`, and the turn to `startAt`, which is null for a debrief. */
  Replay: Component
  Debrief: Component
  /** It is given the kind's own `figures`. */
  Statistics: Component
  /** Its choices in the archive's list of kinds, by their words in a search. */
  filters: Record<string, string>
  /** Runs once, before the page is shown. */
  start?(): void
}
