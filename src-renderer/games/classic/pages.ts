import { capitalised } from '@shared/base/text'
import { CAVE_TITLES } from '@shared/cave/catalogue'
import { CLASSIC_COMMANDS, CLASSIC_ENTRANCES } from '@shared/games/classic/commands'
import { defineAsyncComponent } from 'vue'
import type { CasePages } from '../../solo/case-pages'
import { onHelp } from '../../solo/assistance'
import { useCase } from '../../solo/store'
import { onCommand } from '../../shell/commands'
import { addEntrance } from '../../shell/entrances'
import { lastClassicTerms } from './last-terms'

const NAME = 'Classic case'
const PITCH = 'Hunt him by ear, in 3D, with five rounds.'

export const CLASSIC_PAGES: CasePages = {
  kind: 'classic',
  name: NAME,
  pitch: PITCH,
  commands: CLASSIC_COMMANDS,
  entrances: CLASSIC_ENTRANCES,
  Terms: defineAsyncComponent(() => import('./ClassicTerms.vue')),
  Instructions: defineAsyncComponent(() => import('./ClassicInstructions.vue')),
  Screen: defineAsyncComponent(() => import('./CaseScreen.vue')),
  Replay: defineAsyncComponent(() => import('./review/ReplayScreen.vue')),
  Debrief: defineAsyncComponent(() => import('./review/DebriefScreen.vue')),
  Statistics: defineAsyncComponent(() => import('./review/ClassicStatistics.vue')),
  filters: { classic: 'Classic cases' },
  start() {
    const inHand = useCase()
    onCommand('daily-case', () => inHand.open('case:new', { daily: true }))
    addEntrance({
      rank: 3,
      name: NAME,
      icon: 'dodecahedron',
      note: () => PITCH,
      tag() {
        const { rules, cave } = lastClassicTerms()
        return rules !== 'noir' ? capitalised(rules) : cave !== 'dodecahedron' ? CAVE_TITLES[cave] : null
      },
      enter: () => inHand.open('case:new', lastClassicTerms()),
    })
    onHelp('notebook', () => ({
      do: inHand.sheetOf('classic')?.notebook ? 'close-notebook' : 'open-notebook',
    }))
  },
}
