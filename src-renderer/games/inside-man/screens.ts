import type { MatchScreens } from '../../match/match-screens'
import Instructions from './PartyInstructions.vue'
import Replay from './PartyReplay.vue'
import Screen from './PartyScreen.vue'
import Stage from './PartyStage.vue'
import Terms from './PartyTerms.vue'
import Lesson from './RulePictures.vue'

export default { Screen, Terms, Instructions, Replay, Stage, Lesson } satisfies MatchScreens
