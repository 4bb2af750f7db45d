import { distancesFrom, exitsOf, roomsOf, type Cave, type Room } from '../cave/cave'
import { DISTRICTS, type DistrictName } from '../cave/district'

/** A district, with what every decision in a match asks of it worked out once. */
export class Territory {
  readonly cave: Cave
  readonly rooms: readonly Room[]
  private readonly distances: number[][]
  private readonly shots: Room[][][]

  constructor(
    readonly district: DistrictName,
    longestShot: number,
  ) {
    const { cave } = DISTRICTS[district]
    this.cave = cave
    this.rooms = roomsOf(cave)
    this.distances = this.rooms.map((from) => {
      const distances = distancesFrom(cave, from)
      return this.rooms.map((to) => distances.get(to)!)
    })
    const onFrom = (walked: Room[]): Room[][] =>
      walked.length > longestShot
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

  /** Every shot that neither strays nor comes back. */
  shotsFrom(room: Room): readonly (readonly Room[])[] {
    return this.shots[room - 1]!
  }
}
