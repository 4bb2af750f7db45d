import { CLASSIC } from './classic/kind'
import { COLD } from './cold/kind'

/** A request that asks for no kind gets the first. */
export const CASE_KINDS = [
  CLASSIC, //
  COLD,
] as const

// A list of its own, so that a browser can fetch the cases without the LAN's games.
export { MATCH_KINDS } from './matches'
