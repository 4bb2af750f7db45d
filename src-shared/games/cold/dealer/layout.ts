import { exitsOf, roomsOf, type Cave, type Room } from '../../../cave/cave'
import type { Dice } from '../../../base/random'
import type { ColdLayout } from '../cold-case'

export interface Placement extends ColdLayout {
  start: Room
}

/**
 * Grows a thin, winding set of empty rooms, and fills the rest. Thin, because a room with nothing next door
 * opens two more for free.
 */
export function placeHazards(cave: Cave, vans: boolean, dice: Dice): Placement {
  const rooms = roomsOf(cave)
  const hazardCount = Math.floor((cave.length + dice.between(1, 4)) / 3)
  const start = dice.pick(rooms)
  /** The empty rooms, with the length of the walk to each. */
  const walks = new Map([[start, 0]])
  const emptyBeside = (room: Room) => exitsOf(cave, room).filter((exit) => walks.has(exit))
  const walkTo = (room: Room) =>
    Math.min(cave.length, ...emptyBeside(room).map((exit) => walks.get(exit)! + 1))

  while (walks.size < cave.length - hazardCount) {
    const lots: Room[] = []
    for (const room of rooms) {
      const beside = walks.has(room) ? [] : emptyBeside(room)
      if (beside.length === 0) continue
      const forks = beside.some((other) => emptyBeside(other).length > 1)
      for (let lot = beside.length > 1 ? (forks ? 1 : 4) : forks ? 3 : 24; lot > 0; lot--) lots.push(room)
    }
    const room = dice.pick(lots)
    walks.set(room, walkTo(room))
  }

  const hazards = dice.shuffled(rooms.filter((room) => !walks.has(room)))
  const farthest = hazards.toSorted((a, b) => walkTo(b) - walkTo(a))
  const wumpus = dice.pick(farthest.slice(0, Math.ceil(hazardCount / 3)))
  const others = hazards.filter((room) => room !== wumpus)
  const vanCount = vans ? Math.max(1, Math.floor((others.length * dice.between(3, 5)) / 10)) : 0
  const inOrder = (some: Room[]) => some.sort((a, b) => a - b)
  return { start, wumpus, pits: inOrder(others.slice(vanCount)), bats: inOrder(others.slice(0, vanCount)) }
}
