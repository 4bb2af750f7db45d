import type { Room } from '../../cave/cave'
import type { Hazards } from './deal'
import { distance } from './district'
import type { Sense } from '../../chase/terms'
import { SPECIES, type Species } from '../../lan/terms'

/** Another living individual, as last heard. */
export interface Rival {
  seat: number
  species: Species
  room: Room
  energy: number
  moves: number
  resting: boolean
}

export const smellsAnyone = (room: Room, rivals: readonly Rival[]): boolean =>
  rivals.some((rival) => distance(room, rival.room) <= 1)

/** In a fixed order, since the order of seats or exits would tell who is where. */
export function sensesIn(room: Room, rivals: readonly Rival[], { pits, wombats }: Hazards): Sense[] {
  const near = rivals.filter((rival) => distance(room, rival.room) <= 1).map((rival) => smellOf(rival, room))
  const nextDoor = (kind: Sense['kind'], rooms: readonly Room[]) =>
    rooms.filter((other) => distance(room, other) === 1).map((): Sense => ({ kind, where: 'adjacent' }))
  return [...near.sort((a, b) => rank(a) - rank(b)), ...nextDoor('pit', pits), ...nextDoor('wombat', wombats)]
}

function smellOf({ species: kind, room, resting }: Rival, from: Room): Sense {
  const where = room === from ? 'here' : 'adjacent'
  return resting ? { kind, where, room } : { kind, where }
}

const rank = ({ kind, where, room = 0 }: Sense) =>
  (where === 'here' ? 0 : 1000) + 100 * SPECIES.indexOf(kind as Species) + room
