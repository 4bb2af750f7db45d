import type { Room } from '../../../cave/cave'
import { distance } from '../district'
import { ROOMS_TOLD } from '../../../chase/view'
import type { Killing } from '../view'
import type { Kill } from './wire'
import type { Seat } from './seat'

/** How a valid attack came about. `victim.room` is where it struck. */
export function killingOf(
  { id, sightings }: Seat,
  { room, moves, flight }: Kill,
  victim: { room: Room; resting: boolean },
): Killing {
  const way = [room]
  // It stops at a move that was not heard, or at a van's ride, so that it never names a wrong door.
  while (way.length < ROOMS_TOLD) {
    const before = sightings.all.findLast((seen) => seen.moves === moves - way.length)
    if (!before || distance(before.room, way[0]!) !== 1) break
    way.unshift(before.room)
  }
  const near = distance(room, victim.room) <= 1
  return { killer: id, way, flight, giveaway: !near ? 'guess' : victim.resting ? 'rest' : 'smell' }
}
