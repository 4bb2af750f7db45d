import type { Room } from '../cave/cave'
import type { Hazard } from '../solo/terms'
import type { Odds } from './findings'
import { highBat, highPit, isClear, lowBat, lowPit, pairWorld, wumpusOf, type World } from './world'

/** However long a case runs, what is possible must not round to impossible. */
const LEAST_WEIGHT = 1e-250

export type Emit = (world: World, chance: number) => void

/** Every world that is still possible for some kinds of hazard, with weights in proportion to their chances. */
export class Table {
  private constructor(
    readonly kinds: readonly Hazard[],
    private worlds: World[],
    private weights: number[],
  ) {}

  /** One kind, dealt uniformly over `rooms`. */
  static dealt(kind: Hazard, rooms: readonly Room[], mayShare: boolean): Table {
    if (kind === 'wumpus')
      return new Table(
        [kind],
        [...rooms],
        rooms.map(() => 1),
      )
    const table = new Table([kind], [], [])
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
  static joined(lairs: Table, pits: Table, bats: Table): Table {
    const worlds: World[] = []
    for (const lair of lairs.worlds) {
      for (const pitPair of pits.worlds) {
        if (!isClear(pitPair, lair)) continue
        const world = lair | pitPair
        for (const batPair of bats.worlds) {
          if (isClear(world, lowBat(batPair)) && isClear(world, highBat(batPair)))
            worlds.push(world | batPair)
        }
      }
    }
    return new Table(['wumpus', 'pit', 'bats'], worlds, new Array<number>(worlds.length).fill(1))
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

  /** Replaces each world by those that it may turn into. */
  advance(turnInto: (world: World, emit: Emit) => void): void {
    const { worlds, weights } = this
    const places = new Map<World, number>()
    const next: number[] = []
    let weight = 0
    let total = 0
    const emit: Emit = (world, chance) => {
      if (chance === 0) return
      const place = places.get(world)
      if (place === undefined) places.set(world, next.push(weight * chance) - 1)
      else next[place]! += weight * chance
      total += weight * chance
    }
    for (let index = 0; index < worlds.length; index++) {
      weight = weights[index]!
      turnInto(worlds[index]!, emit)
    }
    this.worlds = [...places.keys()]
    this.weights = next.map((share) => Math.max(share / total, LEAST_WEIGHT))
  }

  mean(valueOf: (world: World) => number): number {
    let sum = 0
    let total = 0
    for (const [index, weight] of this.weights.entries()) {
      sum += weight * valueOf(this.worlds[index]!)
      total += weight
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
