import { ABOUT } from '@shared/games/turf/about'
import { TURF_COMMANDS } from '@shared/games/turf/commands'
import type { MatchCard } from '../../match/match-screens'
import picture from './TurfPicture.vue'

export const TURF_WAR: MatchCard = {
  about: ABOUT,
  commands: TURF_COMMANDS,
  picture,
  load: () => import('./screens'),
}
