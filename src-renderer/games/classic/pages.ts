import { CLASSIC_COMMANDS } from '@shared/games/classic/commands'
import { defineAsyncComponent } from 'vue'
import type { CasePages } from '../../solo/case-pages'
import { onHelp } from '../../solo/assistance'
import { useCase } from '../../solo/store'

export const CLASSIC_PAGES: CasePages = {
  kind: 'classic',
  commands: CLASSIC_COMMANDS,
  Screen: defineAsyncComponent(() => import('./CaseScreen.vue')),
  Replay: defineAsyncComponent(() => import('./review/ReplayScreen.vue')),
  Debrief: defineAsyncComponent(() => import('./review/DebriefScreen.vue')),
  Statistics: defineAsyncComponent(() => import('./review/ClassicStatistics.vue')),
  filters: { classic: 'Classic cases' },
  start() {
    const inHand = useCase()
    onHelp('notebook', () => ({
      do: inHand.sheetOf('classic')?.notebook ? 'close-notebook' : 'open-notebook',
    }))
  },
}
