import { CAVE_NAMES } from '@shared/cave/catalogue'
import { MAX_ROOMS, MIN_ROOMS } from '@shared/cave/cave'
import { RULE_SET_NAMES } from '@shared/games/classic/terms'
import { lastTerms, oneOf } from '../../solo/case-terms'

/** The choices last made in the New case dialog. A case that was opened any other way does not change them. */
export function lastClassicTerms() {
  const { rules, cave, rooms, fair } = lastTerms('classic')
  const fits = typeof rooms === 'number' && rooms % 2 === 0 && rooms >= MIN_ROOMS && rooms <= MAX_ROOMS
  return {
    rules: oneOf(RULE_SET_NAMES, rules) ?? 'noir',
    cave: oneOf(CAVE_NAMES, cave) ?? 'dodecahedron',
    rooms: cave === 'random' && fits ? rooms : undefined,
    fair: fair === true,
  }
}
