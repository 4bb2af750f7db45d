import type { Cave } from '../../cave/cave'
import { DISTRICTS } from '../../cave/district'
import type { MatchView } from '../lan-view'

/** A turf war's district grows with its table. */
export const caveOf = (match: MatchView | null): Cave =>
  DISTRICTS[match?.turf?.district ?? 'dodecahedron'].cave
