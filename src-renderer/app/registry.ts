import type { AppState } from '@shared/ipc'
import { defineAsyncComponent, type Component } from 'vue'
import { startArchive } from './archive/start'
import CaseReview from './archive/CaseReview.vue'
import { CASE_PAGES } from '../games'
import { startInvitations } from './invite/start'
import { startLan } from './lobby/start'
import CaseInHand from './CaseInHand.vue'
import TitleScreen from './title/TitleScreen.vue'
import { startSolo } from '../solo/start'
import ConfirmDialog from './ConfirmDialog.vue'
import type { Dialogs, Screens } from '../shell/places'
import { startFrame } from './start'

/** Each place's component, which must take the props that the place is given. */
type Components<Places> = {
  [Name in keyof Places]: Component &
    (new () => { $props: Places[Name] extends Record<string, never> ? object : Places[Name] })
}

// Whatever the first case does not need is loaded on demand, with defineAsyncComponent.

export const SCREENS: Components<Screens> = {
  title: TitleScreen,
  case: CaseInHand,
  campaign: defineAsyncComponent(() => import('../games/cold/campaign/CampaignScreen.vue')),
  archive: defineAsyncComponent(() => import('./archive/ArchiveScreen.vue')),
  replay: CaseReview,
  debrief: CaseReview,
  'match-replay': defineAsyncComponent(() => import('./lobby/MatchReplayScreen.vue')),
  statistics: defineAsyncComponent(() => import('./archive/StatisticsScreen.vue')),
  lan: defineAsyncComponent(() => import('./lobby/LanScreen.vue')),
}

export const DIALOGS: Components<Dialogs> = {
  about: defineAsyncComponent(() => import('./AboutDialog.vue')),
  confirm: ConfirmDialog,
  'enter-code': defineAsyncComponent(() => import('../solo/CodeDialog.vue')),
  farewell: defineAsyncComponent(() => import('../solo/FarewellDialog.vue')),
  instructions: defineAsyncComponent(() => import('../solo/InstructionsDialog.vue')),
  invite: defineAsyncComponent(() => import('./invite/InviteDialog.vue')),
  'match-instructions': defineAsyncComponent(() => import('./lobby/MatchInstructions.vue')),
  network: defineAsyncComponent(() => import('./lobby/NetworkDialog.vue')),
  'new-case': defineAsyncComponent(() => import('../solo/NewCaseDialog.vue')),
  prologue: defineAsyncComponent(() => import('../games/cold/campaign/PrologueDialog.vue')),
  settings: defineAsyncComponent(() => import('./settings/SettingsDialog.vue')),
}

/** Each runs once, before the page is shown: it listens to main, and takes its commands. */
export const FEATURES: ((state: AppState) => void)[] = [
  startFrame,
  startSolo,
  startLan,
  startInvitations,
  startArchive,
  ...CASE_PAGES.flatMap(({ start }) => start ?? []),
]
