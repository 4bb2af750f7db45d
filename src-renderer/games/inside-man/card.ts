import { ABOUT } from '@shared/games/inside-man/about'
import { INSIDE_MAN_COMMANDS } from '@shared/games/inside-man/commands'
import type { MatchCard } from '../../match/match-screens'
import picture from './RulePicture.vue'

export const INSIDE_MAN: MatchCard = {
  about: ABOUT,
  commands: INSIDE_MAN_COMMANDS,
  picture,
  load: () => import('./screens'),
}
