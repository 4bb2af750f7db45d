import type { Room } from '../../../cave/cave'
import type { Hazard } from '../../../cave/terms'
import type { Odds } from '../../../cave/odds'
import {
  highBat,
  highPit,
  isClear,
  lowBat,
  lowPit,
  MOVERS,
  moversOf,
  pairWorld,
  wumpusOf,
  type World,
} from './world'

/** However long a case runs, what is possible must not round to impossible. */
const LEAST_WEIGHT = 1e-250

/**
 * Where `advance` last put a world with these movers. Worlds with the same pits stay together, so this finds every
 * twin without a Map. An entry is checked before use and never needs clearing.
 */
const lastPlaces = new Int32Array(MOVERS)

export type Emit = (world: World, chance: number) => void

/** Every world that is still possible for some kinds of hazard, with weights in proportion to their chances. */
export class LayoutTable {
  private constructor(
    readonly kinds: readonly Hazard[],
    private worlds: World[],
    private weights: number[],
  ) {}

  /** One kind, dealt uniformly over `rooms`. */
  static dealt(kind: Hazard, rooms: readonly Room[], mayShare: boolean): LayoutTable {
    if (kind === 'wumpus')
      return new LayoutTable(
        [kind],
        [...rooms],
        rooms.map(() => 1),
      )
    const table = new LayoutTable([kind], [], [])
    for (const one of rooms) {
      for (const other of rooms) {
        if (other < one || (other === one && !mayShare)) continue
        table.worlds.push(pairWorld(kind, one, other))
        table.weights.push(one === other ? 0.5 : 1)
      }
    }
    return table
  }

  /** All three kinds in one table, with no two in the same room. */
  static joined(lairs: LayoutTable, pits: LayoutTable, bats: LayoutTable): LayoutTable {
    const worlds: World[] = []
    for (const pitPair of pits.worlds) {
      for (const lair of lairs.worlds) {
        if (!isClear(pitPair, lair)) continue
        const world = lair | pitPair
        for (const batPair of bats.worlds) {
          if (isClear(world, lowBat(batPair)) && isClear(world, highBat(batPair)))
            worlds.push(world | batPair)
        }
      }
    }
    return new LayoutTable(['wumpus', 'pit', 'bats'], worlds, new Array<number>(worlds.length).fill(1))
  }

  covers(kind: Hazard): boolean {
    return this.kinds.includes(kind)
  }

  /** Strikes out the worlds that do not fit. */
  keep(fits: (world: World) => boolean): void {
    const { worlds, weights } = this
    let kept = 0
    for (let index = 0; index < worlds.length; index++) {
      if (!fits(worlds[index]!)) continue
      worlds[kept] = worlds[index]!
      weights[kept++] = weights[index]!
    }
    worlds.length = weights.length = kept
  }

  /** Sorts the worlds into new tables by a small whole number, each with its chance. Null leaves a world out. */
  split(groupOf: (world: World) => number | null): { chance: number; part: LayoutTable }[] {
    const groups: { chance: number; part: LayoutTable }[] = []
    const total = this.weights.reduce((sum, weight) => sum + weight, 0)
    this.worlds.forEach((world, index) => {
      const key = groupOf(world)
      if (key === null) return
      const group = (groups[key] ??= { chance: 0, part: new LayoutTable(this.kinds, [], []) })
      group.chance += this.weights[index]! / total
      group.part.worlds.push(world)
      group.part.weights.push(this.weights[index]!)
    })
    return Object.values(groups)
  }

  /** Replaces each world by those that it may turn into. */
  advance(turnInto: (world: World, emit: Emit) => void): void {
    const { worlds, weights } = this
    const nextWorlds: World[] = []
    const nextWeights: number[] = []
    let weight = 0
    let total = 0
    const emit: Emit = (world, chance) => {
      if (chance === 0) return
      total += weight * chance
      const place = lastPlaces[moversOf(world)]!
      if (place < nextWorlds.length && nextWorlds[place] === world) {
        nextWeights[place]! += weight * chance
      } else {
        lastPlaces[moversOf(world)] = nextWorlds.push(world) - 1
        nextWeights.push(weight * chance)
      }
    }
    for (let index = 0; index < worlds.length; index++) {
      weight = weights[index]!
      turnInto(worlds[index]!, emit)
    }
    for (let index = 0; index < nextWeights.length; index++)
      nextWeights[index] = Math.max(nextWeights[index]! / total, LEAST_WEIGHT)
    this.worlds = nextWorlds
    this.weights = nextWeights
  }

  mean(valueOf: (world: World) => number): number {
    let sum = 0
    let total = 0
    const { worlds, weights } = this
    for (let index = 0; index < worlds.length; index++) {
      sum += weights[index]! * valueOf(worlds[index]!)
      total += weights[index]!
    }
    return sum / total
  }

  /** The odds of the kinds that this table covers. */
  odds(rooms: number): Partial<Odds> {
    const { worlds, weights } = this
    const zeros = () => new Array<number>(rooms + 1).fill(0)
    const sums = { wumpus: zeros(), pit: zeros(), bats: zeros() }
    const { wumpus, pit, bats } = sums
    let total = 0
    for (let index = 0; index < worlds.length; index++) {
      const world = worlds[index]!
      const weight = weights[index]!
      total += weight
      wumpus[wumpusOf(world)]! += weight
      pit[lowPit(world)]! += weight
      if (highPit(world) !== lowPit(world)) pit[highPit(world)]! += weight
      bats[lowBat(world)]! += weight
      if (highBat(world) !== lowBat(world)) bats[highBat(world)]! += weight
    }
    const odds: Partial<Odds> = {}
    for (const kind of this.kinds) odds[kind] = sums[kind].slice(1).map((sum) => sum / total)
    return odds
  }
}
