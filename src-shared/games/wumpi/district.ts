import { FIXED_CAVES } from '../../cave/catalogue'
import { distancesFrom, exitsOf, roomsOf, type Exits, type Room } from '../../cave/cave'

/** The cave of every match. */
export const DISTRICT = FIXED_CAVES.dodecahedron
export const ROOMS: readonly Room[] = roomsOf(DISTRICT)

const DISTANCES = ROOMS.map((from) => {
  const distances = distancesFrom(DISTRICT, from)
  return ROOMS.map((to) => distances.get(to)!)
})

export const distance = (from: Room, to: Room): number => DISTANCES[from - 1]![to - 1]!

export const exitsFrom = (room: Room): Exits => exitsOf(DISTRICT, room)
