import {
  distancesFrom,
  exitsOf,
  neighboursOf,
  roomsOf,
  runsBothWays,
  type Cave,
  type Room,
} from '../../../cave/cave'
import { accept, refuse, type Result } from '../../../base/result'
import { LONGEST_SHOT } from '../../../cave/terms'
import type { Layout } from '../terms'

// Which deal a fair code gives rests on this file, so it is frozen with the `noir` rules.
// That is why it shares nothing with the detective, who is free to get better.

const NEAREST_WUMPUS = 3
const MOST_DEALS = 2000

/** Deals until a deal is fair. */
export function dealFairly(cave: Cave, deal: () => Layout): Result<Layout> {
  if (!runsBothWays(cave))
    return refuse('no-fair-case', 'A fair case needs a cave whose alleys all run both ways.')
  for (let tries = 0; tries < MOST_DEALS; tries++) {
    const layout = deal()
    if (isFair(cave, layout)) return accept(layout)
  }
  return refuse('no-fair-case', `This cave gave no fair case in ${MOST_DEALS} deals.`)
}

export function isFair(cave: Cave, { hunter, wumpus, pits, bats }: Layout): boolean {
  if (distancesFrom(cave, hunter).get(wumpus)! < NEAREST_WUMPUS) return false
  const rooms = roomsOf(cave)
  const pairs = rooms.flatMap((first) => rooms.slice(first - 1).map((second): Pair => [first, second]))
  const lairs = new Suspects(
    [wumpus, wumpus],
    rooms.map((room) => [room, room]),
  )
  const kinds = [lairs, new Suspects(pits, pairs), new Suspects(bats, pairs)]

  const visited = new Set<Room>()
  for (let next = [hunter]; next.length > 0;) {
    for (const room of next) {
      visited.add(room)
      for (const kind of kinds) kind.listen(room, neighboursOf(cave, room))
    }
    const suspect = new Set(kinds.flatMap((kind) => [...kind.rooms()]))
    const reachable = new Set([...visited].flatMap((room) => exitsOf(cave, room)))
    next = [...reachable].filter((room) => !visited.has(room) && !suspect.has(room))
  }
  const targets = [...lairs.rooms()]
  return (
    targets.length <= LONGEST_SHOT &&
    [...visited].some((room) => covers(cave, room, room, targets, LONGEST_SHOT))
  )
}

type Pair = readonly [Room, Room]

/** The places for two hazards of one kind that fit all that has been heard. */
class Suspects {
  constructor(
    private readonly truth: Pair,
    private candidates: Pair[],
  ) {}

  listen(room: Room, neighbours: Room[]): void {
    const warnings = (pair: Pair) =>
      Number(neighbours.includes(pair[0])) + Number(pair[0] !== pair[1] && neighbours.includes(pair[1]))
    const heard = warnings(this.truth)
    this.candidates = this.candidates.filter((pair) => !pair.includes(room) && warnings(pair) === heard)
  }

  rooms(): Set<Room> {
    const rooms = new Set<Room>()
    for (const pair of this.candidates) rooms.add(pair[0]).add(pair[1])
    return rooms
  }
}

/** Whether a round now `at` can pass every target without coming back to the shooter. */
function covers(cave: Cave, shooter: Room, at: Room, targets: Room[], legs: number): boolean {
  if (targets.length === 0) return true
  if (targets.length > legs) return false
  return exitsOf(cave, at).some(
    (exit) =>
      exit !== shooter &&
      covers(
        cave,
        shooter,
        exit,
        targets.filter((target) => target !== exit),
        legs - 1,
      ),
  )
}
