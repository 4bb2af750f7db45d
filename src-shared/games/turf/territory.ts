import type { DistrictName } from '../../cave/district'
import { Territory } from '../../chase/territory'
import { TURF } from './numbers'

const territories = new Map<DistrictName, Territory>()

export function territoryOf(district: DistrictName): Territory {
  if (!territories.has(district)) territories.set(district, new Territory(district, TURF.longestShot))
  return territories.get(district)!
}

/** The district grows with the table: 20, 28 or 40 rooms. */
export const territoryFor = (seats: number): Territory =>
  territoryOf(seats <= 4 ? 'dodecahedron' : seats <= 6 ? 'four-corners' : 'the-narrows')
