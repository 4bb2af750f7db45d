import { accept, refuse, type Result } from '../base/result'
import { distancesFrom, hasRoom, MAX_ROOMS, MIN_ROOMS, roomsOf, type Cave, type Room } from './cave'

/** Checks a cave that came from outside. `where` says where a room was written, for the message. */
export function checkCave(cave: Cave, where: (room: Room) => string = () => ''): Result<Cave> {
  if (cave.length < MIN_ROOMS || cave.length > MAX_ROOMS) {
    return refuse(
      'bad-cave',
      `A cave has ${MIN_ROOMS} to ${MAX_ROOMS} rooms, and this one has ${cave.length}.`,
    )
  }
  for (const [index, exits] of cave.entries()) {
    const missing = exits.find((exit) => !hasRoom(cave, exit))
    if (missing !== undefined) {
      const cause = `Room ${index + 1} leads to ${missing}, but the rooms are 1 to ${cave.length}.`
      return refuse('bad-cave', where(index + 1) + cause)
    }
  }
  const rooms = roomsOf(cave)
  for (const from of rooms) {
    const reached = distancesFrom(cave, from)
    const cutOff = rooms.find((room) => !reached.has(room))
    if (cutOff)
      return refuse('bad-cave', `${where(cutOff)}Room ${cutOff} cannot be reached from room ${from}.`)
  }
  return accept(cave)
}
