import type { MatchCard } from '../match/match-screens'
import { INSIDE_MAN } from './inside-man/card'
import { TURF_WAR } from './turf/card'
import { WUMPI } from './wumpi/card'

/** In the order that the lobby offers them. */
export const MATCH_CARDS: readonly MatchCard[] = [
  INSIDE_MAN,
  TURF_WAR, //
  WUMPI,
]
