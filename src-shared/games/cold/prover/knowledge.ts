import { exitsOf, roomsOf, type Cave, type Room } from '../../../cave/cave'
import { LONGEST_SHOT } from '../../../cave/terms'
import { districtOf } from '../cold-case'
import type { ColdState } from '../engine'
import { ANYTHING, BATS, BIT_OF, EMPTY, WUMPUS, type Cells } from '../cells'
import type { District } from '../../../cave/district'
import { familyOf, formOf } from '../forms/forms'
import { Wherever, type NextDoor } from '../forms/tests'
import { isCount, type Fact, type Statement } from '../terms'
import { BOUGHT, HONEST, IN_DOUBT, type Constraint } from './constraint'

/** With more rooms than this left to him, a habit is not argued from all of them at once. */
const MOST_LAIRS = 3

/** The clues so far, and what has been ruled out with them. */
export class Knowledge {
  /** Those that may have something left to give. */
  clues: Constraint[] = []
  visited: Room[] = []
  /** The cells of the cops who have been met. */
  copsMet: number[] = []
  lastId = 0
  /** Totals in larger groups make for arguments that nobody would find, so dealt cases are made not to need them. */
  totalsInPairsOnly = false
  /** By size: how things stood when the groups of that size were last tried. */
  tried: ({ cells: Cells; lastId: number; copsMet: number[] } | undefined)[] = []

  /** Each habit, by room from 0. */
  private habits: readonly Constraint[][] = []
  readonly cave: Cave

  constructor(
    readonly district: District,
    readonly cops: number,
    public cells: Cells = [
      0,
      ...district.cave.map(() => ANYTHING),
      ...(cops > 0 ? district.cave.map(() => IN_DOUBT) : []),
    ],
  ) {
    this.cave = district.cave
  }

  /** A state's clues, under their own ids, with nothing deduced yet. */
  static of({ coldCase, visited, clues, slips }: ColdState): Knowledge {
    const knowledge = new Knowledge(districtOf(coldCase), coldCase.witnesses.filter(({ cop }) => cop).length)
    for (const room of visited) knowledge.visit(room)
    for (const { room, kind } of slips) knowledge.cells[room] = BIT_OF[kind]
    for (const clue of clues) knowledge.hear(clue, clue.doubtful ? clue.at : null)
    return knowledge
  }

  copy(cells = this.cells): Knowledge {
    const copy = new Knowledge(this.district, this.cops, cells.slice())
    copy.clues = this.clues.slice()
    copy.visited = this.visited
    copy.copsMet = this.copsMet
    copy.habits = this.habits
    copy.lastId = this.lastId
    copy.totalsInPairsOnly = this.totalsInPairsOnly
    copy.tried = this.tried.slice()
    return copy
  }

  visit(room: Room): void {
    this.visited = [...this.visited, room]
    this.cells[room] = EMPTY
  }

  hear(statement: Statement, copAt: Room | null = null): Constraint {
    const cop = copAt ? this.cave.length + copAt : 0
    if (cop) this.copsMet = [...this.copsMet, cop]
    const id = ++this.lastId
    const kind = BIT_OF[statement.kind]
    const { count = 0, rooms } = statement
    const family = familyOf(statement) ?? 'by-law'
    const tests = isCount(statement) ? [null] : formOf(statement).tests(statement, this.district)
    const clues = tests.map((test): Constraint => ({
      id,
      kind,
      count,
      rooms: test?.rooms ?? rooms,
      cop,
      test,
      family,
      parts: null,
    }))
    if (family === 'habit') this.habits = [...this.habits, clues]
    this.clues.push(...clues)
    return clues[0]!
  }

  /** Each habit as one clue about all the rooms that are left to him, once they are few. */
  habitsWherever(): Constraint[] {
    const lairs = this.habits.length > 0 ? this.lairs() : []
    if (lairs.length < 2 || lairs.length > MOST_LAIRS) return []
    const total = this.clues.find(({ kind, rooms }) => kind === WUMPUS && rooms.length === this.cave.length)!
    return this.habits.map((habit) => {
      const applied = lairs.map((room) => habit[room - 1]!)
      const test = new Wherever(applied.map((clue) => clue.test as NextDoor))
      return { ...applied[0]!, rooms: test.rooms, test, parts: [...applied, total] }
    })
  }

  /** The rooms that are proved empty, and that he can walk to but has not. */
  openings(): Room[] {
    const { cave, cells, visited } = this
    const openings: Room[] = []
    for (let room = 1; room <= cave.length; room++) {
      if (cells[room] !== EMPTY || visited.includes(room)) continue
      if (exitsOf(cave, room).some((exit) => visited.includes(exit))) openings.push(room)
    }
    return openings
  }

  /** The rooms that he could walk into next, and that may be empty. */
  doors(): Room[] {
    const beside = new Set(this.visited.flatMap((room) => exitsOf(this.cave, room)))
    return [...beside]
      .filter((room) => this.cells[room]! & EMPTY && !this.visited.includes(room))
      .sort((a, b) => a - b)
  }

  /** The rooms where the Wumpus may be. */
  lairs(): Room[] {
    return roomsOf(this.cave).filter((room) => this.cells[room]! & WUMPUS)
  }

  /** The Wumpus's room, once that is proved. */
  lair(): Room | null {
    const cell = this.cells.indexOf(WUMPUS)
    return cell > 0 && cell <= this.cave.length ? cell : null
  }

  /** Whether a round from some visited room is proved to strike him. */
  hasShot(): boolean {
    const lair = this.lair()
    if (!lair) return false
    const legs = new Map([[lair, 0]])
    for (const [room, count] of legs) {
      if (this.visited.includes(room)) return true
      if (count === LONGEST_SHOT) continue
      for (const exit of exitsOf(this.cave, room))
        if (!legs.has(exit) && !(this.cells[exit]! & BATS)) legs.set(exit, count + 1)
    }
    return false
  }

  hasWayOn(): boolean {
    return this.openings().length > 0 || this.hasShot()
  }

  /** A fact's cell, and what the fact leaves possible there. */
  cellOf(fact: Fact): [cell: number, possible: number] {
    if ('cop' in fact) return [this.cave.length + fact.cop, fact.bought ? BOUGHT : HONEST]
    return [fact.room, fact.holds ? BIT_OF[fact.kind] : ANYTHING & ~BIT_OF[fact.kind]]
  }

  knows(fact: Fact): boolean {
    const [cell, possible] = this.cellOf(fact)
    return (this.cells[cell]! & ~possible) === 0
  }

  learn(fact: Fact): void {
    const [cell, possible] = this.cellOf(fact)
    this.cells[cell]! &= possible
  }
}
