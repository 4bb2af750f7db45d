import { exitsOf, roomsOf, shortestWay, type Cave, type Room } from '../cave/cave'
import type { Action, Hazard } from '../cave/terms'

/** The baseline for bots. It walks where it is quiet, and fires round the block at voices. */
export class Reflex {
  private readonly visited = new Set<Room>()
  /** Rooms that it has stood in, or that lie next door to a quiet one. */
  private readonly safe = new Set<Room>()

  constructor(
    private readonly cave: Cave,
    private readonly longestShot: number,
  ) {}

  /** `warnings` is null where none can be heard. */
  act(room: Room, warnings: readonly Hazard[] | null): Action {
    const exits = exitsOf(this.cave, room)
    this.visited.add(room)
    this.safe.add(room)
    if (warnings?.length === 0) for (const exit of exits) this.safe.add(exit)
    if (warnings?.includes('wumpus')) return { do: 'shoot', path: this.roundTheBlock(room) }
    const unseen = roomsOf(this.cave).filter((each) => !this.visited.has(each))
    const quiet = unseen.filter((each) => this.safe.has(each))
    return { do: 'move', room: this.stepTowards(room, quiet) ?? this.stepTowards(room, unseen) ?? exits[0] }
  }

  /** Towards the nearest of `goals`, through rooms that it has stood in. */
  private stepTowards(room: Room, goals: Room[]): Room | undefined {
    const ways = goals.map((goal) => shortestWay(this.cave, room, goal, (each) => this.visited.has(each)))
    return ways.filter((way) => way !== null).sort((a, b) => a.length - b.length)[0]?.[0]
  }

  /** Through the two exits that it knows least, if one shot can pass both. */
  private roundTheBlock(room: Room): Room[] {
    const [first, second] = exitsOf(this.cave, room)
      .filter((exit) => exit !== room)
      .sort((a, b) => Number(this.safe.has(a)) - Number(this.safe.has(b)))
    const onward = second && shortestWay(this.cave, first!, second, (each) => each !== room)
    return onward && onward.length < this.longestShot ? [first!, ...onward] : [first!]
  }
}
