import { COLD_COMMANDS } from '@shared/games/cold/commands'
import { defineAsyncComponent, watch } from 'vue'
import { useSettings } from '../../bridge/settings'
import { onCommand } from '../../shell/commands'
import type { CasePages } from '../../solo/case-pages'
import { useCase } from '../../solo/store'
import { startCampaign } from './campaign/start'

const Review = defineAsyncComponent(() => import('./ColdReviewScreen.vue'))

export const COLD_PAGES: CasePages = {
  kind: 'cold',
  commands: COLD_COMMANDS,
  Screen: defineAsyncComponent(() => import('./ColdScreen.vue')),
  Replay: Review,
  Debrief: Review,
  Statistics: defineAsyncComponent(() => import('./GradeTable.vue')),
  filters: { cold: 'Cold cases', campaign: 'Campaign' },
  start() {
    const inHand = useCase()
    const settings = useSettings()
    onCommand('daily-cold-case', () => inHand.open('case:new', { rules: 'cold', daily: true }))
    watch(
      () => settings.values.crossOff,
      (on) => void inHand.command({ do: 'cross-off', on }),
      { immediate: true },
    )
    startCampaign()
  },
}
