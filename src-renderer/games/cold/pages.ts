import { COLD_COMMANDS, COLD_ENTRANCES } from '@shared/games/cold/commands'
import { whenever } from '@vueuse/core'
import { defineAsyncComponent, watch } from 'vue'
import { useSettings } from '../../bridge/settings'
import { onCommand } from '../../shell/commands'
import type { CasePages } from '../../solo/case-pages'
import { useCase } from '../../solo/store'
import { startCampaign } from './campaign/start'
import { addEntrance } from '../../shell/entrances'
import { useNavigation } from '../../shell/navigation'
import type { None } from '../../shell/places'

declare module '../../shell/places' {
  interface Screens {
    campaign: { fresh: readonly number[] }
  }
  interface Dialogs {
    prologue: None
  }
}

const NAME = 'Cold case'
const PITCH = 'Pure deduction. One round, and no luck.'
const loadScreen = () => import('./ColdScreen.vue')
const Review = defineAsyncComponent(() => import('./ColdReviewScreen.vue'))

export const COLD_PAGES: CasePages = {
  kind: 'cold',
  name: NAME,
  pitch: PITCH,
  headlines: true,
  commands: COLD_COMMANDS,
  entrances: COLD_ENTRANCES,
  Terms: defineAsyncComponent(() => import('./ColdTerms.vue')),
  Instructions: defineAsyncComponent(() => import('./ColdRules.vue')),
  switches: { crossOff: 'Cross off what a zero rules out', showClock: 'Show the clock' },
  screens: { campaign: defineAsyncComponent(() => import('./campaign/CampaignScreen.vue')) },
  dialogs: { prologue: defineAsyncComponent(() => import('./campaign/PrologueDialog.vue')) },
  Screen: defineAsyncComponent(loadScreen),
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
    // Only a cold case takes time to deal, and its screen can come meanwhile.
    whenever(() => inHand.state.working === 'deal', loadScreen, { once: true })
    addEntrance({
      rank: 4,
      name: NAME,
      icon: 'glass',
      note: () => PITCH,
      enter: () => useNavigation().open('new-case', { kind: 'cold' }),
    })
    startCampaign()
  },
}
