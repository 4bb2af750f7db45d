import type { MatchScreens } from '../../match/match-screens'
import Terms from '../../match/PaceTerms.vue'
import Instructions from './PartyInstructions.vue'
import Replay from './PartyReplay.vue'
import Screen from './PartyScreen.vue'
import Stage from './PartyStage.vue'
import Lesson from './RulePictures.vue'

export default { Screen, Terms, Instructions, Replay, Stage, Lesson } satisfies MatchScreens
