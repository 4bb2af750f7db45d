import type { CasePages } from '../solo/case-pages'
import { CLASSIC_PAGES } from './classic/pages'
import { COLD_PAGES } from './cold/pages'
import type { MatchCard } from '../match/match-screens'
import { INSIDE_MAN } from './inside-man/card'
import { TURF_WAR } from './turf/card'
import { WUMPI } from './wumpi/card'

export const CASE_PAGES: readonly CasePages[] = [
  CLASSIC_PAGES, //
  COLD_PAGES,
]

/** In the order that the lobby offers them. */
export const MATCH_CARDS: readonly MatchCard[] = [
  INSIDE_MAN,
  TURF_WAR, //
  WUMPI,
]
