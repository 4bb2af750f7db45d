import type { Room } from '../../cave/cave'
import type { Territory } from '../../chase/territory'
import { whiffsOf, type Intel, type Whiff } from './intel'
import { shotWaitAmong, TURF } from './numbers'
import { otherSide, type Side } from './terms'

/** The share of a side that is taken to move on in the time of one move. The police mostly lie in wait. */
const RESTLESSNESS: Record<Side, number> = { human: 0.2, wumpus: 0.7 }
/** How much likelier a boss is to step towards his nearest shop than another way. */
const PULL_OF_SHOPS = 3
/** No room is ever quite ruled out by reasoning alone, so that a surprise can be taken in. */
const DOUBT = 0.002
const FITTINGS = 3

/** What a mind attends to, beside its own smell. */
export interface Attention {
  comrades: boolean
  noises: boolean
  tracks: boolean
}

/** By room and exit, the share of the restless who go that way. They are drawn to `shops`, and linger in them. */
function sharesLeaving(territory: Territory, shops: readonly { room: Room }[]): number[][] {
  const toShop = (from: Room) => Math.min(...shops.map(({ room }) => territory.distance(from, room)))
  return territory.rooms.map((room) => {
    const pulls = territory
      .exits(room)
      .map((exit): number => (toShop(exit) < toShop(room) ? PULL_OF_SHOPS : 1))
    const total = pulls.reduce((sum, pull) => sum + pull) * (toShop(room) === 0 ? 2 : 1)
    return pulls.map((pull) => pull / total)
  })
}

/** How many of the enemy to expect in each room: spread as time passes, and fitted to each new smell. */
export class Suspicion {
  /** By room number. */
  private expected: number[]
  private clock = 0
  private heardUpTo = -1
  private trackedUpTo = -1
  private enemies = 0
  /** Worked out again when the shops change. */
  private drift = { shop: -1 as number | undefined, shares: [] as number[][] }
  /** Those who are known to be waiting out an action, and so cannot have moved. */
  private pinned: { room: Room; until: number }[] = []

  constructor(
    private readonly territory: Territory,
    private readonly attention: Attention,
  ) {
    this.expected = [0, ...territory.rooms.map(() => 1)]
  }

  in(room: Room): number {
    return this.expected[room]!
  }

  /** The chance, roughly, that any of these rooms holds an enemy. */
  among(rooms: readonly Room[]): number {
    let sum = 0
    for (const room of rooms) sum += this.expected[room]!
    return Math.min(1, sum)
  }

  /** Whether somebody in this room is known to be still waiting out an action at that time. */
  isBusy(room: Room, at: number): boolean {
    return this.pinned.some((pin) => pin.room === room && pin.until > at)
  }

  /** A round has passed through, and struck nobody or the one who is now dead. */
  clear(rooms: readonly Room[]): void {
    for (const room of rooms) this.expected[room] = 0
    this.pinned = this.pinned.filter(({ room }) => !rooms.includes(room))
  }

  notice(intel: Intel): void {
    const { clock, enemies } = intel
    this.spread(intel, clock - this.clock)
    this.clock = clock
    const { attention, territory, expected } = this
    const comrades = intel.comrades.filter(({ seat }) => attention.comrades || seat === intel.seat)

    if (enemies > this.enemies) {
      const far = territory.rooms.filter((room) =>
        comrades.every((each) => !each.smell || territory.distance(room, each.room) >= TURF.returnDistance),
      )
      for (const room of far) expected[room]! += (enemies - this.enemies) / far.length
    }
    if (enemies < this.enemies) this.pinned = []
    this.enemies = enemies

    this.pinned = this.pinned.filter(({ until }) => until > clock)
    if (attention.noises) this.hear(intel)
    if (attention.tracks) this.track(intel)
    for (const { room } of this.pinned) expected[room] = Math.max(expected[room]!, 20)
    this.fit(whiffsOf(territory, comrades), enemies)
  }

  private hear({ noises, comrades }: Intel): void {
    const reload = shotWaitAmong(2 * comrades.length)
    for (const { kind, room, at } of noises) {
      if (at <= this.heardUpTo) continue
      // After an alarm a boss is free at once, but takes a moment to go.
      const wait = kind === 'shot' ? reload : kind === 'meal' ? TURF.times.move : 1
      this.pinned.push({ room, until: at + wait })
    }
    this.heardUpTo = noises.at(-1)?.at ?? this.heardUpTo
  }

  private track({ tracks, clock }: Intel): void {
    const last = tracks.at(-1)
    if (!last || last.at <= this.trackedUpTo) return
    this.trackedUpTo = last.at
    const moves = (clock - last.at) / TURF.times.move
    if (moves < 1) this.pinned.push({ room: last.to, until: last.at + TURF.times.move })
    else for (const room of [last.to, ...this.territory.exits(last.to)]) this.expected[room]! += 0.5 / moves
  }

  private spread({ side, shops }: Intel, time: number): void {
    const { territory } = this
    const shop = shops[0]?.number
    if (this.drift.shop !== shop) {
      this.drift = { shop, shares: sharesLeaving(territory, side === 'human' ? shops : []) }
    }
    for (let left = time; left > 0; left -= TURF.times.move) {
      const moving = (RESTLESSNESS[otherSide(side)] * Math.min(left, TURF.times.move)) / TURF.times.move
      const next = this.expected.slice()
      for (const room of territory.rooms) {
        const exits = territory.exits(room)
        for (let exit = 0; exit < exits.length; exit++) {
          const leaving = this.expected[room]! * moving * this.drift.shares[room - 1]![exit]!
          next[room]! -= leaving
          next[exits[exit]!]! += leaving
        }
      }
      this.expected = next
    }
  }

  /** Scales each smelt group of rooms to its count, and the rest to the number of the enemy, in turn. */
  private fit(whiffs: Whiff[], enemies: number): void {
    const { expected, territory } = this
    const scale = (rooms: readonly Room[], to: number) => {
      let sum = 0
      for (const room of rooms) sum += expected[room]!
      if (sum > 0) for (const room of rooms) expected[room]! *= to / sum
    }
    for (const room of territory.rooms) expected[room]! += DOUBT
    for (const { rooms, count } of whiffs) if (count === 0) scale(rooms, 0)
    const smelt = whiffs.filter(({ count }) => count > 0)
    for (let fitting = 0; fitting < (smelt.length > 0 ? FITTINGS : 1); fitting++) {
      scale(territory.rooms, enemies)
      for (const { rooms, count } of smelt) scale(rooms, count)
    }
    // One enemy's certain place must not starve the rooms where the others may be.
    for (const { room } of this.pinned) {
      if (expected[room]! <= 1 || smelt.some(({ rooms }) => rooms.includes(room))) continue
      expected[room] = 0
      scale(
        territory.rooms.filter((each) => smelt.every(({ rooms }) => !rooms.includes(each))),
        Math.max(0, enemies - 1 - smelt.length),
      )
      expected[room] = 1
    }
  }
}
