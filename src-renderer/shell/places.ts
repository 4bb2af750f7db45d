import type { Replies } from '@shared/ipc'
import type { MatchRecord } from '@shared/lan/match-record'
import type { Question } from '@shared/solo/case-state'
import type { Review } from '@shared/solo/session/past-cases'

// Where the player can go, and the props that each place takes. registry.ts gives each its component.

type None = Record<string, never>

export interface Screens {
  title: None
  case: None
  campaign: { fresh: readonly number[] }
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
  'enter-code': None
  farewell: None
  instructions: None
  invite: None
  /** With no game, that of the table. */
  'match-instructions': { game?: string }
  network: None
  'new-case': { ownCave?: Replies['cave:open'] }
  prologue: None
  settings: None
}
