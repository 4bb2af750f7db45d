import type { SoloState } from '@shared/solo-ipc'
import { defineAsyncComponent } from 'vue'
import { startArchive } from './archive/start'
import CaseReview from './archive/CaseReview.vue'
import { CASE_PAGES } from '../games'
import CaseInHand from './CaseInHand.vue'
import { startDailies } from './daily/start'
import { startSolo } from '../solo/start'
import ConfirmDialog from './ConfirmDialog.vue'
import type { Components, Dialogs, Screens } from '../shell/places'
import { startFrame } from './start'

// Whatever the first case does not need is loaded on demand, with defineAsyncComponent.

export const SCREENS: Components<Screens> = {
  title: defineAsyncComponent(() => import('./title/TitleScreen.vue')),
  case: CaseInHand,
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
  dailies: defineAsyncComponent(() => import('./daily/DailiesDialog.vue')),
  farewell: defineAsyncComponent(() => import('../solo/FarewellDialog.vue')),
  instructions: defineAsyncComponent(() => import('./InstructionsDialog.vue')),
  invite: defineAsyncComponent(() => import('./invite/InviteDialog.vue')),
  'match-instructions': defineAsyncComponent(() => import('./lobby/MatchInstructions.vue')),
  menu: defineAsyncComponent(() => import('./MenuDialog.vue')),
  network: defineAsyncComponent(() => import('./lobby/NetworkDialog.vue')),
  'new-case': defineAsyncComponent(() => import('./new-case/NewCaseDialog.vue')),
  open: defineAsyncComponent(() => import('../solo/OpenDialog.vue')),
  settings: defineAsyncComponent(() => import('./settings/SettingsDialog.vue')),
}

for (const { screens, dialogs } of CASE_PAGES) {
  Object.assign(SCREENS, screens)
  Object.assign(DIALOGS, dialogs)
}

/** Each runs once, before the page is shown: it listens to main, and takes its commands. */
export const FEATURES: ((state: SoloState) => void)[] = [
  startFrame,
  startSolo,
  startArchive,
  startDailies,
  ...CASE_PAGES.flatMap(({ start }) => start ?? []),
]
