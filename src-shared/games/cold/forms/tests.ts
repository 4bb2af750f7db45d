import { exitsOf, type Cave, type Room } from '../../../cave/cave'
import { BIT_OF, WUMPUS, type Cells } from '../cells'
import type { Counted, Kind } from '../terms'

// Dealing runs these millions of times, so they count in integers and allocate nothing.

/** Whether a statement can be true, or false, given what its rooms may still hold. */
export interface Test {
  readonly rooms: readonly Room[]
  /** For each of the rooms, the kinds that matter there. */
  readonly kinds: readonly number[]
  canHold(cells: Cells): boolean
  canFail(cells: Cells): boolean
}

// Sets of counts, as bits.
export const exactly = (count: number): number => 1 << count
export const atLeast = (count: number): number => -1 << count
export const atMost = (count: number): number => ~atLeast(count + 1)
export const EVEN = 0x55555555
export const ODD = ~EVEN

/** The counts that some rooms can still come to. */
function countsIn(cells: Cells, kind: number, rooms: readonly Room[]): number {
  let counts = 1
  for (let at = 0; at < rooms.length; at++) {
    const cell = cells[rooms[at]!]!
    if (cell === kind) counts <<= 1
    else if (cell & kind) counts |= counts << 1
  }
  return counts
}

/** The count is one of a set. */
export class Amount implements Test {
  readonly rooms: readonly Room[]
  readonly kinds: readonly number[]
  readonly kind: number

  constructor(
    { kind, rooms }: Counted,
    readonly counts: number,
  ) {
    this.rooms = rooms
    this.kind = BIT_OF[kind]
    this.kinds = rooms.map(() => this.kind)
  }

  canHold(cells: Cells): boolean {
    return (countsIn(cells, this.kind, this.rooms) & this.counts) !== 0
  }

  canFail(cells: Cells): boolean {
    return (countsIn(cells, this.kind, this.rooms) & ~this.counts) !== 0
  }
}

/** The Wumpus is, or is not, in one of some rooms. There is one of him, so being elsewhere counts too. */
export class Whereabouts implements Test {
  readonly kinds: readonly number[]
  private readonly outside: readonly Room[]

  constructor(
    readonly rooms: readonly Room[],
    everywhere: readonly Room[],
    private readonly inside: boolean,
  ) {
    this.kinds = rooms.map(() => WUMPUS)
    this.outside = everywhere.filter((room) => !rooms.includes(room))
  }

  private canBe(cells: Cells, inside: boolean): boolean {
    const counts = countsIn(cells, WUMPUS, this.rooms)
    return inside
      ? (counts & 2) !== 0 && this.outside.every((room) => cells[room] !== WUMPUS)
      : (counts & 1) !== 0
  }

  canHold(cells: Cells): boolean {
    return this.canBe(cells, this.inside)
  }

  canFail(cells: Cells): boolean {
    return this.canBe(cells, !this.inside)
  }
}

const patternLists = new Map<string, number[]>()

/** Each way to choose `count` of `length` places that is, or is not, one unbroken run. */
function patternsOf(length: number, count: number, ring: boolean, unbroken: boolean): number[] {
  const key = [length, count, ring, unbroken].join()
  const known = patternLists.get(key)
  if (known) return known
  const patterns: number[] = []
  for (let pattern = 0; pattern < 1 << length; pattern++) {
    const has = (at: number) => (pattern >> at) & 1
    let chosen = 0
    let runs = 0
    for (let at = 0; at < length; at++) {
      chosen += has(at)
      if (has(at) && !(at > 0 ? has(at - 1) : ring && has(length - 1))) runs++
    }
    if (chosen === count && runs <= 1 === unbroken) patterns.push(pattern)
  }
  patternLists.set(key, patterns)
  return patterns
}

/** So many, in one unbroken run or not in one. */
export class Order implements Test {
  readonly rooms: readonly Room[]
  readonly kinds: readonly number[]
  readonly kind: number
  private readonly patterns: readonly number[]

  constructor(
    { kind, rooms }: Counted,
    readonly count: number,
    ring: boolean,
    readonly unbroken: boolean,
  ) {
    this.rooms = rooms
    this.kind = BIT_OF[kind]
    this.kinds = rooms.map(() => this.kind)
    this.patterns = patternsOf(rooms.length, count, ring, unbroken)
  }

  /** How many of the patterns fit, as far as `enough`. */
  private fitting(cells: Cells, enough: number, into?: number[]): number {
    let settled = 0
    let found = 0
    for (let at = 0; at < this.rooms.length; at++) {
      const cell = cells[this.rooms[at]!]!
      if (cell === this.kind) found |= 1 << at
      if (cell === this.kind || !(cell & this.kind)) settled |= 1 << at
    }
    let count = 0
    for (let at = 0; at < this.patterns.length && count < enough; at++) {
      if ((this.patterns[at]! & settled) !== found) continue
      count++
      into?.push(this.patterns[at]!)
    }
    return count
  }

  /** The rooms that hold its kind, in each way that it can still be true. */
  ways(cells: Cells): Room[][] {
    const patterns: number[] = []
    this.fitting(cells, this.patterns.length, patterns)
    return patterns.map((pattern) => this.rooms.filter((_, at) => (pattern >> at) & 1))
  }

  canHold(cells: Cells): boolean {
    return this.fitting(cells, 1) > 0
  }

  canFail(cells: Cells): boolean {
    return countsIn(cells, this.kind, this.rooms) !== exactly(this.count) || !this.canHold(cells)
  }
}

/** One count is greater than another. What both count is left out, since it tips neither way. */
export class Comparison implements Test {
  readonly rooms: readonly Room[]
  readonly kinds: readonly number[]
  readonly greater: Counted
  readonly lesser: Counted
  private readonly more: number
  private readonly fewer: number

  constructor(first: Counted, second: Counted) {
    const own = ({ kind, rooms }: Counted, other: Counted) => ({
      kind,
      rooms: kind === other.kind ? rooms.filter((room) => !other.rooms.includes(room)) : rooms,
    })
    const sides = [(this.greater = own(first, second)), (this.lesser = own(second, first))]
    this.more = BIT_OF[first.kind]
    this.fewer = BIT_OF[second.kind]
    this.rooms = [...new Set([...this.greater.rooms, ...this.lesser.rooms])]
    this.kinds = this.rooms.map((room) =>
      sides.reduce((kinds, { kind, rooms }) => (rooms.includes(room) ? kinds | BIT_OF[kind] : kinds), 0),
    )
  }

  canHold(cells: Cells): boolean {
    const lesser = countsIn(cells, this.fewer, this.lesser.rooms)
    return countsIn(cells, this.more, this.greater.rooms) >= 2 * (lesser & -lesser)
  }

  canFail(cells: Cells): boolean {
    const greater = countsIn(cells, this.more, this.greater.rooms)
    return countsIn(cells, this.fewer, this.lesser.rooms) >= (greater & -greater)
  }
}

/** A habit or by-law, applied to one room: if that holds `holder`, so many of the rooms next door hold `kind`. */
export class NextDoor implements Test {
  readonly rooms: readonly Room[]
  readonly kinds: readonly number[]
  readonly holder: number
  readonly kind: number
  readonly exits: readonly Room[]

  constructor(
    cave: Cave,
    readonly room: Room,
    holder: Kind,
    kind: Kind,
    readonly count: number,
  ) {
    this.holder = BIT_OF[holder]
    this.kind = BIT_OF[kind]
    this.exits = exitsOf(cave, room)
    this.rooms = [room, ...this.exits]
    this.kinds = [this.holder, this.kind, this.kind, this.kind]
  }

  /** Whether the rooms next door can still suit it. */
  suits(cells: Cells): boolean {
    return (countsIn(cells, this.kind, this.exits) & exactly(this.count)) !== 0
  }

  canHold(cells: Cells): boolean {
    return cells[this.room] !== this.holder || this.suits(cells)
  }

  canFail(cells: Cells): boolean {
    return (
      (cells[this.room]! & this.holder) !== 0 &&
      countsIn(cells, this.kind, this.exits) !== exactly(this.count)
    )
  }
}

/** A habit, applied to every room where he may still be. He is in just one of them. */
export class Wherever implements Test {
  readonly rooms: readonly Room[]
  readonly kinds: readonly number[]

  constructor(readonly lairs: readonly NextDoor[]) {
    const kinds = new Map<Room, number>()
    for (const lair of lairs)
      lair.rooms.forEach((room, at) => kinds.set(room, (kinds.get(room) ?? 0) | lair.kinds[at]!))
    this.rooms = [...kinds.keys()]
    this.kinds = [...kinds.values()]
  }

  canHold(cells: Cells): boolean {
    for (const lair of this.lairs) {
      if (!(cells[lair.room]! & WUMPUS)) continue
      let counts = 1
      for (const exit of lair.exits) {
        const cell = cells[exit]! & ~WUMPUS
        if (cell === lair.kind) counts <<= 1
        else if (cell & lair.kind) counts |= counts << 1
      }
      for (const other of this.lairs) if (other !== lair && cells[other.room] === WUMPUS) counts = 0
      if (counts & exactly(lair.count)) return true
    }
    return false
  }

  canFail(cells: Cells): boolean {
    return this.lairs.some((lair) => lair.canFail(cells))
  }
}
