import { exitsOf, roomsOf, type Room } from '../../../cave/cave'
import type { Belief } from './belief'
import { sumOver, type Lairs } from './models/model'
import { Range } from './range'

/** How many hits it is worth giving up to avoid one ambush, by the rounds in hand. */
const CAUTION = [0, 0, 1.5, 3, 5, 8]

export interface Aim {
  from: Room
  rooms: readonly Room[]
  /** A quick score: the chance to hit, less a multiple of the chance of an ambush. */
  promise: number
}

/** Picks out the shots that are worth a closer look. */
export class Aims {
  private readonly range: Range
  /** For each shooter's room, the rooms from which a miss can bring the wumpus, and how likely that is. */
  private readonly ambushes: { lair: Room; risk: number }[][] = []

  constructor(private readonly belief: Belief) {
    this.range = Range.of(belief.cave, belief.rules)
  }

  /** Up to `count` shots from `stands`, the most promising first, with only one of those that are alike. */
  different(lairs: Lairs, stands: readonly Room[], ammo: number, count: number): Aim[] {
    const all = stands.flatMap((from) => {
      const { worth, exposure } = this.stakes(lairs, from, ammo)
      return this.range
        .widestFrom(from)
        .map(({ rooms }) => ({ from, rooms, promise: sumOver(worth, rooms) - exposure }))
    })
    const kept = new Map<string, Aim>()
    for (const aim of all.sort((a, b) => b.promise - a.promise)) {
      const key = this.likenessOf(aim, lairs)
      if (!kept.has(key)) kept.set(key, { ...aim, rooms: aim.rooms.filter((room) => lairs[room]! > 0) })
      if (kept.size === count) break
    }
    return [...kept.values()]
  }

  /** The `count` most promising, much sooner than `different` finds them. */
  best(lairs: Lairs, total: number, stands: readonly Room[], ammo: number, count = 1): Aim[] {
    const best: Aim[] = []
    let least = -Infinity
    for (const from of stands) {
      const { worth, exposure } = this.stakes(lairs, from, ammo)
      for (const { rooms } of this.range.widestFrom(from)) {
        const promise = sumOver(worth, rooms) - exposure
        if (promise <= least) continue
        if (promise > total * 0.999999) return [{ from, rooms, promise }]
        let place = Math.min(best.length, count - 1)
        for (; place > 0 && best[place - 1]!.promise < promise; place--) best[place] = best[place - 1]!
        best[place] = { from, rooms, promise }
        if (best.length === count) least = best[count - 1]!.promise
      }
    }
    return best
  }

  /** The same for shots that mirror each other, as most do on the first turn: it tells how a miss would spread the wumpus. */
  private likenessOf({ from, rooms, promise }: Aim, lairs: Lairs): string {
    const { cave, model } = this.belief
    const missed = lairs.map((weight, room) => (rooms.includes(room) ? 0 : weight))
    const spread = model.afterMiss(cave, missed, from)[0]!
    const moment = (power: number) => spread.reduce((sum, weight) => sum + weight ** power, 0)
    const figures = [promise, sumOver(spread, exitsOf(cave, from)), moment(2), moment(3)]
    return `${from}:${figures.map((figure) => Math.round(figure * 1e12))}`
  }

  /** Hitting a wumpus that could reach him is worth extra, and `exposure` is the cost of hitting none of those. */
  private stakes(lairs: Lairs, from: Room, ammo: number): { worth: Lairs; exposure: number } {
    if (CAUTION[ammo] === 0) return { worth: lairs, exposure: 0 }
    const { cave, model } = this.belief
    this.ambushes[from] ??= roomsOf(cave)
      .map((lair) => ({ lair, risk: model.ambushRisk(cave, lair, from) }))
      .filter(({ risk }) => risk > 0)
    const worth = lairs.slice()
    let exposure = 0
    for (const { lair, risk } of this.ambushes[from]) {
      const cost = lairs[lair]! * risk * CAUTION[ammo]!
      worth[lair]! += cost
      exposure += cost
    }
    return { worth, exposure }
  }
}
