import type { Replies } from '@shared/ipc'
import type { MatchRecord } from '@shared/lan/match-record'
import type { Question } from '@shared/solo/case-state'
import type { Review } from '@shared/solo/session/past-cases'
import type { Component } from 'vue'

// Where the player can go, and the props that each place takes. A game adds its own, from its folder.

export type None = Record<string, never>

export interface Screens {
  title: None
  case: None
  archive: None
  replay: { review: Review; startAt: number | null }
  debrief: { review: Review; startAt: number | null }
  /** `filed` is whether it comes from the player's own archive. */
  'match-replay': { record: MatchRecord; filed: boolean }
  statistics: None
  lan: None
}

export interface Dialogs {
  about: None
  confirm: { question: Question; answer: (agreed: boolean) => void }
  dailies: { kind: string }
  farewell: None
  instructions: None
  invite: None
  /** With no game, that of the table. */
  'match-instructions': { game?: string }
  menu: None
  network: None
  'new-case': { kind?: string; ownCave?: Replies['cave:open'] }
  open: None
  settings: None
}

/** Each place's component, which must take the props that the place is given. */
export type Components<Places> = {
  [Name in keyof Places]?: Component &
    (new () => { $props: Places[Name] extends None ? object : Places[Name] })
}
