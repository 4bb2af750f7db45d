import { neighboursOf, roomsOf, type Room } from '../cave/cave'
import type { Belief } from './belief'
import type { Lairs } from './models/model'
import { Range } from './range'

// These tables go by the rounds in hand. They were fitted to `noir` cases on the dodecahedron.
/** How often the case is won after a blind step that he survives. */
const PROSPECTS = [0, 0.94, 0.965, 0.975, 0.985, 0.99]
/** How often it is won after a miss, for branches too unlikely to be worth following. */
const SECOND_CHANCES = [0, 0.7, 0.8, 0.87, 0.92]
/** How many hits it is worth giving up to avoid one ambush. It only decides which shots are looked at. */
const CAUTION = [0, 0, 1.5, 3, 5, 8]

/** A branch is followed while its chance is above this. */
const LEAST_CHANCE = 0.01

/** How long he keeps taking rides that lead nowhere new, for each room of the cave. */
const IDLE_TURNS_A_ROOM = 3

interface Aim {
  from: Room
  rooms: readonly Room[]
  /** A quick score: the chance to hit, less a multiple of the chance of an ambush. */
  promise: number
}

function sumOver(lairs: Lairs, rooms: readonly Room[]): number {
  let sum = 0
  for (let index = 0; index < rooms.length; index++) sum += lairs[rooms[index]!]!
  return sum
}

/**
 * Estimates the chance of winning once no safe room has anything left to tell. It follows a shot through the
 * misses that may come: where the wumpus goes, what he then hears on a round of the firm rooms, and whether he
 * would shoot again or step out blind. Values are weights, in the units of the `Lairs` that they are for.
 */
export class Lookahead {
  private readonly rooms: Room[]
  private readonly lairs: Lairs
  private readonly range: Range
  private readonly neighbours: Room[][]
  /** Whether a room has no chance of a pit or bats. */
  private readonly firm: boolean[]
  /** For each shooter's room, the rooms from which a miss can bring the wumpus, and how likely that is. */
  private readonly ambushes: { lair: Room; risk: number }[][] = []
  private readonly footings: number[] = []

  constructor(private readonly belief: Belief) {
    const { cave, rules } = belief
    this.rooms = roomsOf(cave)
    this.lairs = [0, ...belief.odds.wumpus]
    this.range = Range.of(cave, rules)
    this.neighbours = [[], ...this.rooms.map((room) => neighboursOf(cave, room))]
    this.firm = [
      false,
      ...this.rooms.map((room) => belief.chance('pit', room) + belief.chance('bats', room) === 0),
    ]
  }

  /** The different shots from `stands`, the most promising first. */
  aims(stands: readonly Room[]): Aim[] {
    const aims = new Map<string, Aim>()
    for (const from of stands) {
      const { worth, exposure } = this.stakes(this.lairs, from, this.belief.ammo)
      for (const shot of this.range.widestFrom(from)) {
        const rooms = shot.rooms.filter((room) => this.lairs[room]! > 0).sort((a, b) => a - b)
        aims.set(`${from}:${rooms}`, { from, rooms, promise: sumOver(worth, rooms) - exposure })
      }
    }
    return [...aims.values()].sort((a, b) => b.promise - a.promise)
  }

  shotValue(from: Room, rooms: readonly Room[]): number {
    return this.afterShot(this.lairs, from, rooms, this.belief.ammo)
  }

  stepValue(room: Room): number {
    return this.afterStep(this.lairs, 1, room, this.belief.ammo)
  }

  private afterStep(lairs: Lairs, total: number, room: Room, ammo: number): number {
    const spared = total - lairs[room]! * this.belief.model.meetingRisk(this.belief.cave, room)
    return spared * (this.footings[room] ??= this.footingOf(room)) * PROSPECTS[ammo]!
  }

  /** What a step into a room is worth, from 0 to 1, leaving the wumpus aside. */
  private footingOf(room: Room): number {
    const { belief } = this
    if (this.firm[room]) return 1
    const spared = 1 - belief.chance('wumpus', room) * belief.model.meetingRisk(belief.cave, room)
    const footing =
      spared > 0 ? (1 - belief.model.moveRisk(belief, room)) / spared : 1 - belief.chance('pit', room)
    const patience = IDLE_TURNS_A_ROOM * belief.cave.length
    const weariness = belief.chance('bats', room) > 0 ? (belief.idleTurns / patience) ** 2 : 0
    return Math.min(1, footing) * Math.max(0, 1 - weariness)
  }

  /** Hitting a wumpus that could reach him is worth extra, and `exposure` is the cost of hitting none of those. */
  private stakes(lairs: Lairs, from: Room, ammo: number): { worth: Lairs; exposure: number } {
    const { cave, model } = this.belief
    this.ambushes[from] ??= this.rooms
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

  private bestAim(lairs: Lairs, total: number, stands: readonly Room[], ammo: number): Aim {
    let best: Aim = { from: stands[0]!, rooms: [], promise: -Infinity }
    for (const from of stands) {
      const { worth, exposure } = this.stakes(lairs, from, ammo)
      for (const { rooms } of this.range.widestFrom(from)) {
        const promise = sumOver(worth, rooms) - exposure
        if (promise > best.promise) best = { from, rooms, promise }
        if (promise > total * 0.999999) return best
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
      value += this.afterRound(branch, [from], ammo - 1)
    }
    return value
  }

  /** He listens in each of `stands`, and in every firm room that this clears. It changes its arguments. */
  private afterRound(lairs: Lairs, stands: Room[], ammo: number): number {
    let value = 0
    let suspects = 0
    for (let room = 1; room < lairs.length; room++) if (lairs[room]! > 0) suspects++
    if (suspects === 0) return 0
    for (let next = 0; next < stands.length;) {
      for (; next < stands.length; next++) {
        const neighbours = this.neighbours[stands[next]!]!
        let near = 0
        for (const room of neighbours) if (lairs[room]! > 0) near++
        if (near === 0 || near === suspects) continue
        const heard = lairs.slice().fill(0)
        for (const room of neighbours) {
          heard[room] = lairs[room]!
          lairs[room] = 0
        }
        suspects -= near
        // A wumpus heard next door, with one room left for it, is as good as shot.
        value += near === 1 ? sumOver(heard, neighbours) : this.afterRound(heard, stands.slice(), ammo)
      }
      for (let index = 0; index < next; index++) {
        for (const room of this.neighbours[stands[index]!]!) {
          if (this.firm[room] && lairs[room] === 0 && !stands.includes(room)) stands.push(room)
        }
      }
    }
    return value + this.whenStuck(lairs, stands, ammo)
  }

  private whenStuck(lairs: Lairs, stands: readonly Room[], ammo: number): number {
    const total = sumOver(lairs, this.rooms)
    const { from, rooms } = this.bestAim(lairs, total, stands, ammo)
    const hit = sumOver(lairs, rooms)
    let best = hit
    if (total > LEAST_CHANCE && hit < total * 0.999999) best = this.afterShot(lairs, from, rooms, ammo)
    else if (hit > 0) best += (total - hit) * SECOND_CHANCES[ammo - 1]!
    for (const stand of stands) {
      for (const room of this.neighbours[stand]!) {
        if (!stands.includes(room)) best = Math.max(best, this.afterStep(lairs, total, room, ammo))
      }
    }
    return best
  }
}
