import { exitsOf, type Exits, type Room } from '../../cave/cave'
import { Territory } from '../../chase/territory'
import { RULES } from './numbers'

/** Where every match is played. */
export const TERRITORY = new Territory('dodecahedron', RULES.human.longestShot)
export const { cave: DISTRICT, rooms: ROOMS } = TERRITORY

export const distance = (from: Room, to: Room): number => TERRITORY.distance(from, to)

export const exitsFrom = (room: Room): Exits => exitsOf(DISTRICT, room)
