import { RECIPES, type Recipe } from '../dealer/recipe'
import type { Technique } from '../techniques'
import type { Family, Grade } from '../terms'

/** A grade keeps its districts, depths and breakthroughs. */
export interface MixedRecipe extends Recipe {
  grade: Grade
  /** How many statements about him it aims for. */
  aboutHim: number
  /** A technique that some breakthrough cannot be made without. */
  needs: Technique | null
}

const ABOUT_HIM: Record<Grade, number> = { 1: 1, 2: 2, 3: 3, 4: 4 }

export const mixedRecipeOf = (grade: Grade, needs: Technique | null): MixedRecipe => ({
  ...RECIPES[grade],
  grade,
  aboutHim: ABOUT_HIM[grade],
  needs,
})

/** The statements that bring a technique about. */
export const FAMILY_FOR: Partial<Record<Technique, Family>> = {
  overlap: 'count',
  crowding: 'count',
  chain: 'count',
  squeeze: 'bound',
  parity: 'parity',
  'line-up': 'order',
  scales: 'comparison',
}
