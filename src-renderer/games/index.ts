import type { CasePages } from '../solo/case-pages'
import { CLASSIC_PAGES } from './classic/pages'
import { COLD_PAGES } from './cold/pages'

export const CASE_PAGES: readonly CasePages[] = [
  CLASSIC_PAGES, //
  COLD_PAGES,
]

// A list of its own, so that a browser can fetch the cases without the LAN's games.
export { MATCH_CARDS } from './matches'
