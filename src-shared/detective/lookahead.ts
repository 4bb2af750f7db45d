import { exitsOf, neighboursOf, roomsOf, type Room } from '../cave/cave'
import type { Belief } from './belief'
import type { Lairs } from './models/model'
import { Range } from './range'

// These tables go by the rounds in hand. They were fitted to `noir` cases on the dodecahedron.
/** How often the case is won after a blind step that he survives. */
const PROSPECTS = [0, 0.85, 0.93, 0.965, 0.98, 0.985]
/** How often it is won after a miss, for branches too unlikely to be worth following. */
const SECOND_CHANCES = [0, 0.6, 0.75, 0.85, 0.9]
/** How many hits it is worth giving up to avoid one ambush. It only decides which shots are looked at. */
const CAUTION = [0, 0, 1.5, 3, 5, 8]

/** A branch is followed while its chance is above this, and gets one more shot tried for each `CHANCE_PER_SHOT`. */
const LEAST_CHANCE = 0.004
const CHANCE_PER_SHOT = 0.12

interface Aim {
  from: Room
  rooms: readonly Room[]
  hit: number
  promise: number
}

const sumOver = (lairs: Lairs, rooms: readonly Room[]) => {
  let sum = 0
  for (const room of rooms) sum += lairs[room]!
  return sum
}

/**
 * Estimates the chance of winning once no safe room has anything left to tell. It follows each shot through the
 * misses that may come: where the wumpus goes, what he then hears on a round of the firm rooms, and whether he
 * would shoot again or step out blind. Values are weights, in the units of the `Lairs` that they are for.
 */
export class Lookahead {
  private readonly lairs: Lairs
  private readonly range: Range
  private readonly neighbours: Room[][]
  /** Rooms with no chance of a pit or bats. */
  private readonly firm: boolean[]
  /** What a step into each room is worth before the wumpus is counted, from 0 to 1. */
  private readonly footing: number[] = []

  constructor(private readonly belief: Belief) {
    const rooms = roomsOf(belief.cave)
    this.lairs = [0, ...belief.odds.wumpus]
    this.range = Range.of(belief.cave, belief.rules)
    this.neighbours = [[], ...rooms.map((room) => neighboursOf(belief.cave, room))]
    this.firm = [
      false,
      ...rooms.map((room) => belief.chance('pit', room) + belief.chance('bats', room) === 0),
    ]
  }

  /** The shots from `stands` that are most worth a closer look. */
  aims(stands: readonly Room[], most: number): Aim[] {
    return this.bestAims(this.lairs, stands, this.belief.ammo, most)
  }

  shotValue(from: Room, rooms: readonly Room[]): number {
    return this.afterShot(this.lairs, from, rooms, this.belief.ammo)
  }

  stepValue(room: Room): number {
    const { belief } = this
    return (1 - belief.model.moveRisk(belief, room)) * this.patienceFor(room) * PROSPECTS[belief.ammo]!
  }

  /** Rides that lead nowhere new are given up in the end, even where they are harmless. */
  private patienceFor(room: Room): number {
    const { belief } = this
    if (belief.chance('bats', room) === 0) return 1
    return Math.max(0, 1 - (belief.idleRides / (2 * belief.cave.length)) ** 2)
  }

  private footingOf(room: Room): number {
    const { belief } = this
    if (this.footing[room] === undefined) {
      const spared = 1 - belief.chance('wumpus', room) * belief.model.meetingRisk(belief.cave, room)
      const survives =
        spared > 0 ? (1 - belief.model.moveRisk(belief, room)) / spared : 1 - belief.chance('pit', room)
      this.footing[room] = Math.min(1, survives) * this.patienceFor(room)
    }
    return this.footing[room]
  }

  private bestAims(lairs: Lairs, stands: readonly Room[], ammo: number, most: number): Aim[] {
    const { cave, model } = this.belief
    const best: Aim[] = []
    for (const from of stands) {
      // Hitting a wumpus that could reach him counts extra, and leaving it counts against.
      let exposure = 0
      const worth = lairs.map((weight, lair) => {
        const ambush = weight > 0 ? weight * model.ambushRisk(cave, lair, from) * CAUTION[ammo]! : 0
        exposure += ambush
        return weight + ambush
      })
      for (const { rooms } of this.range.widestFrom(from)) {
        const promise = sumOver(worth, rooms) - exposure
        if (best.length === most && promise <= best[most - 1]!.promise) continue
        const hit = sumOver(lairs, rooms)
        const twin = (aim: Aim) =>
          aim.from === from &&
          aim.hit === hit &&
          rooms.every((room) => !lairs[room] || aim.rooms.includes(room))
        if (best.some(twin)) continue
        const place = best.findIndex((aim) => aim.promise < promise)
        best.splice(place < 0 ? best.length : place, 0, { from, rooms, hit, promise })
        if (best.length > most) best.pop()
      }
    }
    return best
  }

  private afterShot(lairs: Lairs, from: Room, rooms: readonly Room[], ammo: number): number {
    let value = sumOver(lairs, rooms)
    if (ammo === 1) return value
    const missed = lairs.slice()
    for (const room of rooms) missed[room] = 0
    for (const branch of this.belief.model.afterMiss(this.belief.cave, missed, from)) {
      branch[from] = 0
      value += this.afterRound(branch, [from], 0, ammo - 1)
    }
    return value
  }

  /** He listens in each of `stands` from `next` on, and in every firm room that this clears. Changes its arguments. */
  private afterRound(lairs: Lairs, stands: Room[], next: number, ammo: number): number {
    let value = 0
    let suspects = 0
    for (const weight of lairs) if (weight > 0) suspects++
    if (suspects === 0) return 0
    do {
      for (; next < stands.length; next++) {
        const near = this.neighbours[stands[next]!]!.filter((room) => lairs[room]! > 0)
        if (near.length === 0 || near.length === suspects) continue
        const heard = lairs.map((weight, room) => (near.includes(room) ? weight : 0))
        value += this.afterRound(heard, [...stands], 0, ammo)
        for (const room of near) lairs[room] = 0
        suspects -= near.length
      }
      if (suspects <= 2 && this.hasSureShot(lairs, stands))
        return value + lairs.reduce((sum, each) => sum + each)
      for (let index = 0; index < next; index++) {
        for (const room of this.neighbours[stands[index]!]!) {
          if (this.firm[room] && lairs[room] === 0 && !stands.includes(room)) stands.push(room)
        }
      }
    } while (next < stands.length)
    return value + this.whenStuck(lairs, stands, ammo)
  }

  private hasSureShot(lairs: Lairs, stands: readonly Room[]): boolean {
    const one = lairs.findIndex((weight) => weight > 0)
    const other = lairs.findLastIndex((weight) => weight > 0)
    return stands.some((from) =>
      this.range.widestFrom(from).some(({ rooms }) => rooms.includes(one) && rooms.includes(other)),
    )
  }

  private whenStuck(lairs: Lairs, stands: readonly Room[], ammo: number): number {
    const { cave, model } = this.belief
    const total = lairs.reduce((sum, weight) => sum + weight)
    let best = 0
    for (const from of stands) {
      for (const room of exitsOf(cave, from)) {
        if (stands.includes(room)) continue
        const spared = total - lairs[room]! * model.meetingRisk(cave, room)
        best = Math.max(best, spared * this.footingOf(room) * PROSPECTS[ammo]!)
      }
    }
    const tries = ammo === 1 ? 1 : 1 + Math.floor(total / CHANCE_PER_SHOT)
    for (const { from, rooms, hit } of this.bestAims(lairs, stands, ammo, tries)) {
      const value =
        total > LEAST_CHANCE
          ? this.afterShot(lairs, from, rooms, ammo)
          : hit + (hit > 0 ? (total - hit) * SECOND_CHANCES[ammo - 1]! : 0)
      best = Math.max(best, value)
    }
    return best
  }
}
