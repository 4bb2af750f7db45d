import type { About } from '@shared/lan/terms'
import type { Component } from 'vue'
import type { CommandTable } from '@shared/words/commands'

/** A game as the page's list holds it. Only this much is loaded before somebody sits at one of its tables. */
export interface MatchCard {
  about: About
  commands: CommandTable
  /** For the lobby. It fills a box of about 2 by 1. */
  picture: Component
  load(): Promise<{ default: MatchScreens }>
}

export interface MatchScreens {
  /** The match, from its countdown to its end. It is made afresh for each one. */
  Screen: Component
  /** The opener's choices at the table. Takes `terms`. */
  Terms?: Component
  /** A dialog. Its `terms` prop is undefined away from a table. */
  Instructions: Component
  /** Takes `record`, and `filed`: whether that is in the player's own archive. */
  Replay: Component
  /** Fills the big screen, from the countdown on. It has an `invitation` slot, and emits `done` when the seats for the next match may be shown. */
  Stage: Component
  /** Shown on the big screen and on phones while people sit down. */
  Lesson?: Component
}
