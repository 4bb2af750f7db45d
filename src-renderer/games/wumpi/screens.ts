import type { MatchScreens } from '../../match/match-screens'
import Instructions from './WumpiInstructions.vue'
import Replay from './WumpiReplay.vue'
import Screen from './WumpiScreen.vue'
import Stage from './WumpiStage.vue'
import Terms from './WumpiTerms.vue'

export default { Screen, Terms, Instructions, Replay, Stage } satisfies MatchScreens
