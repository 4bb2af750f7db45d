import type { MatchScreens } from '../../match/match-screens'
import Terms from '../../match/PaceTerms.vue'
import Instructions from './WumpiInstructions.vue'
import Replay from './WumpiReplay.vue'
import Screen from './WumpiScreen.vue'
import Stage from './WumpiStage.vue'

// The map is fetched while people sit down, since a phone's Wi-Fi may be down when the match starts.
void import('../../scene/DistrictMap.vue')

export default { Screen, Terms, Instructions, Replay, Stage } satisfies MatchScreens
