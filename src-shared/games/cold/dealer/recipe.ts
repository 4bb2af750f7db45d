import type { DistrictName } from '../../../cave/district'
import { KINDS, SUBJECTS, type Grade, type Kind, type Subject } from '../terms'

/** What goes into a case, and what it has to come to. */
export interface Recipe {
  districts: readonly DistrictName[]
  /** What witnesses may speak of, and which kinds they may count. */
  subjects: readonly Subject[]
  kinds: readonly Kind[]
  vans: boolean
  loud: boolean
  /** None, or from 2. */
  cops: number
  /** The deepest that a breakthrough may be. At 1 there are none. */
  depth: number
  /** The fewest breakthroughs, and the fewest of them of depth 3 or more. */
  breakthroughs: number
  deep: number
  /** The fewest witnesses. */
  witnesses: number
}

const everything = {
  subjects: SUBJECTS,
  kinds: KINDS,
  vans: true,
  loud: true,
  cops: 0,
  deep: 0,
  witnesses: 2,
}

/** Case codes promise the same case for ever, so these never change. */
export const RECIPES: Record<Grade, Recipe> = {
  1: {
    ...everything,
    districts: ['bandstand', 'tanners-yard', 'fish-market', 'pawn-row', 'dodecahedron'],
    vans: false,
    loud: false,
    depth: 1,
    breakthroughs: 0,
  },
  2: {
    ...everything,
    districts: ['dodecahedron', 'rag-fair', 'gasworks', 'cold-storage'],
    depth: 2,
    breakthroughs: 4,
  },
  3: {
    ...everything,
    districts: ['four-corners', 'tin-pan-hill', 'customs-house', 'roundhouse'],
    depth: 3,
    breakthroughs: 5,
    deep: 2,
  },
  4: {
    ...everything,
    districts: ['customs-house', 'roundhouse', 'the-narrows', 'seven-dials', 'grand-terminal'],
    cops: 3,
    depth: 4,
    breakthroughs: 6,
    deep: 2,
  },
}
