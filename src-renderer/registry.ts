import type { AppState } from '@shared/ipc'
import { defineAsyncComponent, type Component } from 'vue'
import { startArchive } from './archive/start'
import { startLan } from './lan/start'
import CaseScreen from './screens/CaseScreen.vue'
import TitleScreen from './screens/TitleScreen.vue'
import { startSolo } from './solo/start'
import { startFrame } from './start'

// Whatever the first case does not need is loaded on demand, with defineAsyncComponent.

export const SCREENS: Record<string, Component> = {
  title: TitleScreen,
  case: CaseScreen,
  archive: defineAsyncComponent(() => import('./screens/archive/ArchiveScreen.vue')),
  replay: defineAsyncComponent(() => import('./screens/archive/ReplayScreen.vue')),
  debrief: defineAsyncComponent(() => import('./screens/archive/DebriefScreen.vue')),
  statistics: defineAsyncComponent(() => import('./screens/archive/StatisticsScreen.vue')),
  lan: defineAsyncComponent(() => import('./screens/lan/LanScreen.vue')),
}

export const DIALOGS: Record<string, Component> = {
  about: defineAsyncComponent(() => import('./dialogs/AboutDialog.vue')),
  'enter-code': defineAsyncComponent(() => import('./dialogs/CodeDialog.vue')),
  farewell: defineAsyncComponent(() => import('./dialogs/FarewellDialog.vue')),
  instructions: defineAsyncComponent(() => import('./dialogs/InstructionsDialog.vue')),
  'leave-match': defineAsyncComponent(() => import('./components/lan/LeaveDialog.vue')),
  'match-instructions': defineAsyncComponent(() => import('./components/lan/MatchInstructions.vue')),
  network: defineAsyncComponent(() => import('./components/lan/NetworkDialog.vue')),
  'new-case': defineAsyncComponent(() => import('./dialogs/NewCaseDialog.vue')),
  settings: defineAsyncComponent(() => import('./dialogs/SettingsDialog.vue')),
}

/** Each runs once, before the page is shown: it listens to main, and takes its commands. */
export const FEATURES: ((state: AppState) => void)[] = [startFrame, startSolo, startLan, startArchive]
