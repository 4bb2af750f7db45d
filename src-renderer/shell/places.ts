import type { Statistics } from '@shared/solo/archive/summary'
import type { ColdDebrief } from '@shared/games/cold/advice'
import type { Debrief } from '@shared/games/classic/detective/findings'
import type { Replies } from '@shared/ipc'
import type { MatchRecord } from '@shared/lan/records/record'
import type { Question } from '@shared/solo/session/case-state'
import type { ColdReplaySheet } from '@shared/games/cold/play/sheet'
import type { ReplaySheet } from '@shared/games/classic/sheet'
import type { MatchStatistics } from '@shared/lan/records/summary'

// Where the player can go, and the props that each place takes. registry.ts gives each its component.

type None = Record<string, never>

export interface Screens {
  title: None
  case: None
  campaign: { fresh: readonly number[] }
  archive: None
  replay: { sheet: ReplaySheet; startAt: number }
  debrief: { sheet: ReplaySheet; debrief: Debrief }
  /** A cold case's debrief or, given a turn to start at, its replay. */
  'cold-review': { sheet: ColdReplaySheet; debrief: ColdDebrief | null; startAt: number | null }
  /** `filed` is whether it comes from the player's own archive. */
  'match-replay': { record: MatchRecord; filed: boolean }
  statistics: { statistics: Statistics & MatchStatistics }
  lan: None
}

export interface Dialogs {
  about: None
  confirm: { question: Question; answer: (agreed: boolean) => void }
  'enter-code': None
  farewell: None
  instructions: None
  invite: None
  'match-instructions': None
  network: None
  'new-case': { ownCave?: Replies['cave:open'] }
  prologue: None
  settings: None
}
