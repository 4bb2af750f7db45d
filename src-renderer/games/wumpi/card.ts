import { ABOUT } from '@shared/games/wumpi/about'
import { WUMPI_COMMANDS } from '@shared/games/wumpi/commands'
import type { MatchCard } from '../../match/match-screens'
import picture from './WumpiPicture.vue'

export const WUMPI: MatchCard = {
  about: ABOUT,
  commands: WUMPI_COMMANDS,
  picture,
  load: () => import('./screens'),
}
