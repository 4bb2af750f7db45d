import { exitsOf, roomsOf, type Cave, type Room } from '../../../cave/cave'
import type { Dice } from '../../../base/random'
import type { ColdLayout } from '../cold-case'

export interface Placement extends ColdLayout {
  start: Room
}

/** About a third of the rooms. */
export const hazardCountFor = (cave: Cave, dice: Dice): number =>
  Math.floor((cave.length + dice.between(1, 4)) / 3)

/**
 * Grows a thin, winding set of empty rooms among `rooms`, each with the length of the walk to it. Thin, because a
 * room with nothing next door opens two more for free. It stops short of `count` if it is walled in.
 */
export function growEmptyRooms(
  cave: Cave,
  start: Room,
  count: number,
  rooms: readonly Room[],
  dice: Dice,
): Map<Room, number> {
  const walks = new Map([[start, 0]])
  const emptyBeside = (room: Room) => exitsOf(cave, room).filter((exit) => walks.has(exit))
  while (walks.size < count) {
    const lots: Room[] = []
    for (const room of rooms) {
      const beside = walks.has(room) ? [] : emptyBeside(room)
      if (beside.length === 0) continue
      const forks = beside.some((other) => emptyBeside(other).length > 1)
      for (let lot = beside.length > 1 ? (forks ? 1 : 4) : forks ? 3 : 24; lot > 0; lot--) lots.push(room)
    }
    if (lots.length === 0) break
    const room = dice.pick(lots)
    walks.set(room, walkFrom(cave, walks, room))
  }
  return walks
}

const walkFrom = (cave: Cave, walks: Map<Room, number>, room: Room) =>
  Math.min(cave.length, ...exitsOf(cave, room).map((exit) => (walks.get(exit) ?? cave.length) + 1))

/** Lays the empty rooms, and fills the rest. */
export function placeHazards(cave: Cave, vans: boolean, dice: Dice): Placement {
  const rooms = roomsOf(cave)
  const hazardCount = hazardCountFor(cave, dice)
  const start = dice.pick(rooms)
  const walks = growEmptyRooms(cave, start, cave.length - hazardCount, rooms, dice)
  const walkTo = (room: Room) => walkFrom(cave, walks, room)

  const hazards = dice.shuffled(rooms.filter((room) => !walks.has(room)))
  const farthest = hazards.toSorted((a, b) => walkTo(b) - walkTo(a))
  const wumpus = dice.pick(farthest.slice(0, Math.ceil(hazardCount / 3)))
  const others = hazards.filter((room) => room !== wumpus)
  const vanCount = vans ? Math.max(1, Math.floor((others.length * dice.between(3, 5)) / 10)) : 0
  const inOrder = (some: Room[]) => some.sort((a, b) => a - b)
  return { start, wumpus, pits: inOrder(others.slice(vanCount)), bats: inOrder(others.slice(0, vanCount)) }
}
