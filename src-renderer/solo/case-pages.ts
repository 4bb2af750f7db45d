import type { Settings } from '@shared/settings'
import type { CommandTable } from '@shared/words/commands'
import type { Component } from 'vue'
import type { Components, Dialogs, Screens } from '../shell/places'

/** A kind of case in the page. Its components are loaded when they are first shown. */
export interface CasePages {
  kind: string
  /** Its one name, and a sentence that tells it from the others. */
  name: string
  pitch: string
  /** Whether its daily case is the one on the title screen. */
  headlines?: boolean
  commands: CommandTable
  /** Its commands that work in any case, and from the menu. */
  entrances: CommandTable
  /** Its part of the New case dialog, which exposes a `TermsForm`. */
  Terms: Component
  /** It is given the help for the words that are `alsoTyped`. */
  Instructions: Component
  /** Its own ticks in Settings. */
  switches?: Partial<Record<keyof Settings, string>>
  /** The places that it has added to the shell's lists. */
  screens?: Components<Screens>
  dialogs?: Components<Dialogs>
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
