import { exitsOf, roomsOf, type Room } from '../../../cave/cave'
import type { District } from '../../../cave/district'
import type { Dice } from '../../../base/random'
import { growEmptyRooms, hazardCountFor, type Placement } from '../dealer/layout'
import type { Law } from '../terms'

const FEWEST_UNHEARD = 4

function floorsInPairs({ cave }: District, count: number, dice: Dice): Room[] {
  const floors: Room[] = []
  const isClear = (room: Room) => [room, ...exitsOf(cave, room)].every((near) => !floors.includes(near))
  for (const room of dice.shuffled(roomsOf(cave))) {
    const partner = dice.pick(exitsOf(cave, room))
    if (floors.length + 2 <= count && isClear(room) && isClear(partner)) floors.push(room, partner)
  }
  return floors
}

function floorOnEveryBlock({ cave, blocks }: District, dice: Dice): Room[] {
  const floors: Room[] = []
  const rooms = dice.shuffled(roomsOf(cave))
  for (let bare = blocks; bare.length > 0;) {
    const serves = (room: Room) => bare.filter((block) => block.includes(room)).length
    const floor = rooms.reduce((best, room) => (serves(room) > serves(best) ? room : best))
    floors.push(floor)
    bare = bare.filter((block) => !block.includes(floor))
  }
  return floors
}

/** The floors that a by-law asks for go in first, and the empty rooms wind between them. Null if they cannot. */
export function placeMixed(
  district: District,
  vans: boolean,
  law: Law | undefined,
  dice: Dice,
): Placement | null {
  const { cave } = district
  const rooms = roomsOf(cave)
  const hazardCount = hazardCountFor(cave, dice)
  const fixed =
    law === 'floors-in-pairs'
      ? floorsInPairs(district, Math.floor((2 * hazardCount) / 3), dice)
      : law === 'floor-on-every-block'
        ? floorOnEveryBlock(district, dice)
        : []
  if (fixed.length > hazardCount - 2) return null
  const free = rooms.filter((room) => !fixed.includes(room))
  const start = dice.pick(free)
  const walks = growEmptyRooms(cave, start, cave.length - hazardCount, free, dice)
  if (walks.size < cave.length - hazardCount) return null

  const heardAfter = (room: Room) =>
    Math.min(...exitsOf(cave, room).map((exit) => walks.get(exit) ?? cave.length))
  const lastHeard = dice.shuffled(rooms).sort((a, b) => heardAfter(b) - heardAfter(a))
  // The hunt needs rooms that are still out of earshot when most of the walk is done.
  const lateInWalk = [...walks.values()].sort((a, b) => a - b)[Math.ceil((3 * walks.size) / 5)]!
  const unheard = lastHeard.filter((room) => heardAfter(room) > lateInWalk)
  const hazards = lastHeard.filter((room) => !walks.has(room) && !fixed.includes(room))
  const lairs = hazards.filter((room) => unheard.includes(room))
  if (vans && (unheard.length < FEWEST_UNHEARD || lairs.length === 0)) return null
  const wumpus = dice.pick(lairs.length > 0 ? lairs : hazards)
  const others = dice.shuffled(hazards.filter((room) => room !== wumpus))
  const vanCount = !vans
    ? 0
    : fixed.length > 0
      ? others.length
      : Math.max(1, Math.floor((others.length * (law ? 6 : dice.between(4, 5))) / 10))
  const bats: Room[] = []
  for (const room of others)
    if (
      bats.length < vanCount &&
      !(law === 'vans-apart' && exitsOf(cave, room).some((exit) => bats.includes(exit)))
    )
      bats.push(room)
  return {
    start,
    wumpus,
    pits: rooms.filter((room) => !walks.has(room) && room !== wumpus && !bats.includes(room)),
    bats: bats.sort((a, b) => a - b),
  }
}
