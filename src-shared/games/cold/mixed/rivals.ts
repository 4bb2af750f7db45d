import type { Room } from '../../../cave/cave'
import { BATS, EMPTY, PIT, WUMPUS, type Cells } from '../cells'
import { formOf } from '../forms/forms'
import { IN_DOUBT, undecidedIn, type Constraint } from '../prover/constraint'
import type { Knowledge } from '../prover/knowledge'
import { addRoom, overlap, roomSetOf, type RoomSet } from '../prover/room-set'
import { fits } from '../prover/search'
import type { Statement } from '../terms'
import type { Setting } from './draft'

const RIVALS_FOR_DOOR = 12
const RIVALS_FOR_LAIR = 10
const MOST_STEPS = 150
/** A total with more undecided rooms than this is not kept to. */
const WIDEST_TOTAL = 7

interface Rival {
  cells: Cells
  /** The rooms in which it differs from the truth. */
  differs: RoomSet
}

function allFit(cells: Cells, clues: readonly Constraint[]): boolean {
  for (const clue of clues) if (!fits(cells, clue)) return false
  return true
}

/**
 * Arrangements other than the truth that fit the clues in hand. A statement can open a door only if it is false in
 * all those with a hazard behind it, and that is far quicker to find out than where the statement leads.
 */
export class Rivals {
  /** A list for each thing that would do: an empty room behind a door, or the shot. */
  private readonly lists: Rival[][]
  private readonly cluesOf: Constraint[][]

  constructor(
    private readonly setting: Setting,
    private readonly knowledge: Knowledge,
    shot: boolean,
  ) {
    const { cave, cells, clues } = knowledge
    const { truth, placement } = setting
    this.cluesOf = cells.map(() => [])
    for (const clue of clues) {
      const undecided = undecidedIn(cells, clue)
      const isWide =
        clue.rooms.length === cave.length && clue.kind !== WUMPUS && undecided.length > WIDEST_TOTAL
      if (!isWide && !(clue.cop && cells[clue.cop] === IN_DOUBT))
        for (const room of undecided) this.cluesOf[room]!.push(clue)
    }
    const lists = shot
      ? [
          knowledge
            .lairs()
            .flatMap((room) =>
              room === placement.wumpus ? [] : this.rivalsWith(room, WUMPUS, RIVALS_FOR_LAIR),
            ),
        ]
      : knowledge
          .doors()
          .flatMap((door) => (truth[door] === EMPTY ? [this.rivalsWith(door, ~EMPTY, RIVALS_FOR_DOOR)] : []))
    this.lists = lists.filter((rivals) => shot || rivals.length > 0)
  }

  /** Whether a statement about these rooms could be enough. */
  mayFallTo(rooms: RoomSet): boolean {
    for (const rivals of this.lists) {
      let at = 0
      while (at < rivals.length && overlap(rivals[at]!.differs, rooms)) at++
      if (at === rivals.length) return true
    }
    return false
  }

  fallTo(statement: Statement): boolean {
    const [test] = formOf(statement).tests(statement, this.setting.district)
    return this.lists.some((rivals) => rivals.every(({ cells }) => !test!.canHold(cells)))
  }

  /** Whether it is false in every one of them. */
  allBelie(statement: Statement): boolean {
    const [test] = formOf(statement).tests(statement, this.setting.district)
    return this.lists.every((rivals) => rivals.every(({ cells }) => !test!.canHold(cells)))
  }

  /** The first keeps as near to the truth as it can, and the rest stray a little. */
  private rivalsWith(first: Room, kinds: number, count: number): Rival[] {
    const { truth, dice } = this.setting
    const known = this.knowledge.cells
    const order = new Set([first])
    for (const room of order)
      for (const clue of this.cluesOf[room]!)
        if (clue.rooms.length < truth.length - 1)
          for (const other of clue.rooms) if (this.cluesOf[other]!.length > 0) order.add(other)
    for (let room = 1; room < truth.length; room++) if (known[room]! & (known[room]! - 1)) order.add(room)
    const rooms = [...order]

    const rivals: Rival[] = []
    for (let made = 0; made < count; made++) {
      const cells = known.slice()
      cells[first]! &= kinds
      const strays =
        made === 0 ? 0 : dice.between(0, 0xffffff) & (made % 2 === 0 ? -1 : dice.between(0, 0xffffff))
      let steps = MOST_STEPS
      const arrange = (at: number): boolean => {
        const room = rooms[at]
        if (room === undefined) return true
        const cell = cells[room]!
        const stray =
          truth[room] === EMPTY
            ? made % 4 < 2
              ? PIT
              : BATS
            : made % 3 > 0
              ? EMPTY
              : (PIT | BATS) & ~truth[room]!
        const preferred = (strays >> (at % 24)) & 1 && cell & stray ? stray : truth[room]!
        for (let left = cell; left !== 0 && steps-- > 0;) {
          const choices = left & preferred || left & (made % 4 < 2 ? PIT : BATS) || left
          const choice = 1 << (31 - Math.clz32(choices))
          left &= ~choice
          cells[room] = choice
          if (allFit(cells, this.cluesOf[room]!) && arrange(at + 1)) return true
        }
        cells[room] = cell
        return false
      }
      if (!arrange(0)) continue
      const differs = roomSetOf([])
      for (const room of rooms) if (cells[room] !== truth[room]) addRoom(differs, room)
      rivals.push({ cells, differs })
    }
    return rivals
  }
}
