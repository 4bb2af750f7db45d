import { distancesFrom, exitsOf, hasRoom, leadsTo, roomsOf, type Cave, type Room } from '../../cave/cave'
import { roomsAround, type District } from '../../cave/district'
import { listOf } from '../../base/text'
import { formOf } from './forms/forms'
import { isCount, LONGEST_BEAT, SHORTEST_BEAT, type PlacedStatement } from './terms'

// Whether a witness's statement is one that can be made. Whether it is true is another matter.

/** The rooms that are strictly nearer to the first room than to the second. */
export function roomsNearer(cave: Cave, [near, far]: readonly [Room, Room]): Room[] {
  const [toNear, toFar] = [distancesFrom(cave, near), distancesFrom(cave, far)]
  return roomsOf(cave).filter((room) => toNear.get(room)! < toFar.get(room)!)
}

const sameRooms = (some: readonly Room[], others: readonly Room[]): boolean =>
  some.length === others.length && others.every((room) => some.includes(room))

export function faultInForm(witness: PlacedStatement): string | null {
  const { about, kind, count, rooms, other, cop } = witness
  const { subjects, fewest = 0, denied, written } = formOf(witness)
  const name =
    witness.form === 'habit' ? 'A habit' : `"${written[0]?.replace('#', String(count)).replace(' *', '')}"`
  if (!subjects.includes(about)) return `${name} is said only of ${listOf(subjects, 'or')}.`
  if (!isCount(witness) && (kind === 'wumpus' || other?.kind === 'wumpus'))
    return `${name} counts floors, vans or empty rooms. There is only one Wumpus.`
  if (cop && !denied) return `${name} cannot come from a cop.`
  if (other?.kind === kind && sameRooms(rooms, other.rooms)) return 'Nothing is more than itself.'
  if ('ring' in witness && witness.ring !== (about === 'block'))
    return 'A block is a ring, and a beat is not.'
  if (count === undefined) return null
  if (count < fewest) return `${name} needs a count of ${fewest} or more.`
  if (kind === 'wumpus') return count > 1 ? 'There is only one Wumpus.' : null
  const most = about === 'habit' ? 3 : rooms.length
  return count > most ? `${count} is more than the ${most} rooms spoken of.` : null
}

export function faultInSubject(witness: PlacedStatement, district: District): string | null {
  const { rooms, other } = witness
  return (
    faultInPlace(witness, rooms, district) ?? (other ? faultInPlace(witness, other.rooms, district) : null)
  )
}

function faultInPlace(
  witness: PlacedStatement,
  rooms: readonly Room[],
  { cave, blocks }: District,
): string | null {
  const { room, about, kind, count } = witness
  const nearer = isCount(witness) ? witness.nearer : undefined
  const missing = [...rooms, ...(nearer ?? [])].find((other) => !hasRoom(cave, other))
  if (missing !== undefined) return `There is no room ${missing}: the rooms are 1 to ${cave.length}.`
  const placesHim = kind === 'wumpus' && count === 1
  switch (about) {
    case 'beat': {
      if (rooms.length < SHORTEST_BEAT || rooms.length > LONGEST_BEAT)
        return `A beat has ${SHORTEST_BEAT} to ${LONGEST_BEAT} rooms, and this one has ${rooms.length}.`
      if (new Set(rooms).size < rooms.length) return 'A beat enters no room twice.'
      const gap = rooms.findIndex((to, at) => at > 0 && !leadsTo(cave, rooms[at - 1]!, to))
      return gap < 0 ? null : `A beat follows alleys, and none runs from ${rooms[gap - 1]} to ${rooms[gap]}.`
    }
    case 'block':
      if (!blocks.some((block) => sameRooms(rooms, block)))
        return `${listOf(rooms)} are not the rooms of a block.`
      return 'ring' in witness && rooms.some((to, at) => !exitsOf(cave, to).includes(rooms.at(at - 1)!))
        ? `${listOf(rooms)} are not in order round their block.`
        : null
    case 'nearby':
      return sameRooms(rooms, roomsAround(cave, room, 1, 2))
        ? null
        : `Those are not the rooms within two alleys of ${room}.`
    case 'distance': {
      const alleys = distancesFrom(cave, room).get(rooms[0]!) ?? 0
      return placesHim && alleys > 0 && sameRooms(rooms, roomsAround(cave, room, alleys))
        ? null
        : `No room is at that distance from ${room}.`
    }
    case 'nearer':
      return placesHim && nearer && rooms.length > 0 && sameRooms(rooms, roomsNearer(cave, nearer))
        ? null
        : 'Name two different rooms, the nearer to the Wumpus first.'
    case 'habit':
      return rooms.length === 0 ? null : 'A habit names no rooms.'
  }
}
