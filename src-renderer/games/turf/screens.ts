import type { MatchScreens } from '../../match/match-screens'
import Instructions from './TurfInstructions.vue'
import Replay from './TurfReplay.vue'
import Screen from './TurfScreen.vue'
import Stage from './TurfStage.vue'
import Terms from './TurfTerms.vue'

export default { Screen, Terms, Instructions, Replay, Stage } satisfies MatchScreens
