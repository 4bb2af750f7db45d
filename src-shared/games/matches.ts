import type { MatchKind } from '../lan/kind/match-kind'
import { INSIDE_MAN } from './inside-man/kind'
import { TURF_WAR } from './turf/kind'
import { WUMPI } from './wumpi/kind'

/** The first is played where a request names none. */
export const MATCH_KINDS: readonly MatchKind[] = [
  WUMPI, //
  TURF_WAR,
  INSIDE_MAN,
]
