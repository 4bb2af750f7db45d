import { distancesFrom, exitsOf, roomsOf, type Cave, type Room } from '../../cave/cave'
import { DISTRICTS, type DistrictName } from '../../cave/district'
import { TURF } from './numbers'

/** A district, with what every decision in a match asks of it worked out once. */
export class Territory {
  readonly cave: Cave
  readonly rooms: readonly Room[]
  private readonly distances: number[][]
  private readonly shots: Room[][][]

  constructor(readonly district: DistrictName) {
    const { cave } = DISTRICTS[district]
    this.cave = cave
    this.rooms = roomsOf(cave)
    this.distances = this.rooms.map((from) => {
      const distances = distancesFrom(cave, from)
      return this.rooms.map((to) => distances.get(to)!)
    })
    const onFrom = (walked: Room[]): Room[][] =>
      walked.length > TURF.longestShot
        ? []
        : exitsOf(cave, walked.at(-1)!)
            .filter((room) => !walked.includes(room))
            .flatMap((room) => [[...walked.slice(1), room], ...onFrom([...walked, room])])
    this.shots = this.rooms.map((room) => onFrom([room]))
  }

  exits(room: Room): readonly Room[] {
    return exitsOf(this.cave, room)
  }

  distance(from: Room, to: Room): number {
    return this.distances[from - 1]![to - 1]!
  }

  /** Every path that the rules allow. */
  shotsFrom(room: Room): readonly (readonly Room[])[] {
    return this.shots[room - 1]!
  }
}

const territories = new Map<DistrictName, Territory>()

export function territoryOf(district: DistrictName): Territory {
  if (!territories.has(district)) territories.set(district, new Territory(district))
  return territories.get(district)!
}

/** The district grows with the table: 20, 28 or 40 rooms. */
export const territoryFor = (seats: number): Territory =>
  territoryOf(seats <= 4 ? 'dodecahedron' : seats <= 6 ? 'four-corners' : 'the-narrows')
