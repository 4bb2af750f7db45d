import { exitsOf, leadsTo, type Cave, type Room } from '../../../cave/cave'

interface Flight {
  /** The rooms passed before the round stops or comes back. */
  rooms: Room[]
  comesBack: boolean
  chance: number
}

/** Every way that a round aimed along `path` can go if it meets no wumpus. A leg that follows no alley strays. */
export function flightsOf(cave: Cave, shooter: Room, path: readonly Room[]): Flight[] {
  const fly = (rooms: Room[], chance: number): Flight[] => {
    const aim = path[rooms.length]
    if (aim === undefined) return [{ rooms, comesBack: false, chance }]
    const at = rooms.at(-1) ?? shooter
    const ways = leadsTo(cave, at, aim) ? [aim] : exitsOf(cave, at)
    const share = chance / ways.length
    return ways.flatMap((room) =>
      room === shooter ? [{ rooms, comesBack: true, chance: share }] : fly([...rooms, room], share),
    )
  }
  return fly([], 1)
}

/** The chance that the round passes `lair` by and does not come back. */
export const missChance = (flights: readonly Flight[], lair: Room): number =>
  flights.reduce(
    (sum, { rooms, comesBack, chance }) => (comesBack || rooms.includes(lair) ? sum : sum + chance),
    0,
  )
