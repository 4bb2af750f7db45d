import { MOST_ROOMS } from '../../../cave/district'
import { isUndecided, type Cells } from '../cells'
import {
  CLASH,
  countOf,
  isDenied,
  kindsAt,
  NARROWED,
  NOTHING,
  type Constraint,
  type Effect,
} from './constraint'

// Deductions with any form of clue, found by putting each clue's test to what its rooms might hold.

/** Whether the clue can still be as its witness is: true or, from a bought cop, false. */
export function fits(cells: Cells, clue: Constraint): boolean {
  const { test, kind, rooms } = clue
  if (test) return isDenied(cells, clue) ? test.canFail(cells) : test.canHold(cells)
  let needed = countOf(cells, clue)
  let undecided = 0
  for (let at = 0; at < rooms.length; at++) {
    const cell = cells[rooms[at]!]!
    if (cell === kind) needed--
    else if (cell & kind) undecided++
  }
  return isDenied(cells, clue) ? needed !== 0 || undecided > 0 : needed >= 0 && needed <= undecided
}

/** The first of `kinds` that matters, or else all of them, since no clue tells those apart. */
function nextChoice(kinds: number, mattering: number): number {
  const own = kinds & mattering
  return own === 0 ? kinds : own & -own
}

/** By room: the clues that it is undecided for, the kinds that matter to them, and those seen to fit. */
const cluesOf = new Int32Array(MOST_ROOMS + 1)
const mattering = new Int32Array(MOST_ROOMS + 1)
const fitting = new Int32Array(MOST_ROOMS + 1)
const undecided = new Int32Array(MOST_ROOMS)
const shared = new Int32Array(MOST_ROOMS)
let undecidedCount = 0
let sharedCount = 0

function fitsAround(cells: Cells, clues: readonly Constraint[], room: number): boolean {
  for (let bits = cluesOf[room]!; bits !== 0; bits &= bits - 1)
    if (!fits(cells, clues[31 - Math.clz32(bits & -bits)]!)) return false
  return true
}

/** Only shared rooms are tried. Once they fit, a room that is in one clue can be put to that clue alone. */
function arrange(cells: Cells, clues: readonly Constraint[], at: number): boolean {
  if (at === sharedCount) {
    noteWhatFits(cells, clues)
    return true
  }
  const room = shared[at]!
  const cell = cells[room]!
  let arranged = false
  for (let left = cell; left !== 0 && !arranged;) {
    const choice = nextChoice(left & ~fitting[room]! || left, mattering[room]!)
    left &= ~choice
    cells[room] = choice
    arranged = fitsAround(cells, clues, room) && arrange(cells, clues, at + 1)
  }
  cells[room] = cell
  return arranged
}

function noteWhatFits(cells: Cells, clues: readonly Constraint[]): void {
  for (let at = 0; at < undecidedCount; at++) {
    const room = undecided[at]!
    const cell = cells[room]!
    for (let left = cell & ~fitting[room]!; left !== 0;) {
      const choice = nextChoice(left, mattering[room]!)
      left &= ~choice
      cells[room] = choice
      if (choice === cell || fitsAround(cells, clues, room)) fitting[room]! |= choice
    }
    cells[room] = cell
  }
}

/** Rules out whatever is in no arrangement that fits all the clues. None of their cops is in doubt. */
export function deduceBySearch(cells: Cells, clues: readonly Constraint[], onlyCheck = false): Effect {
  for (const clue of clues) if (!fits(cells, clue)) return CLASH
  undecidedCount = sharedCount = 0
  for (let index = 0; index < clues.length; index++) {
    const clue = clues[index]!
    for (let at = 0; at < clue.rooms.length; at++) {
      const room = clue.rooms[at]!
      const kinds = kindsAt(clue, at)
      if (!isUndecided(cells[room]!, kinds)) continue
      const others = cluesOf[room]!
      if (others === 0) {
        undecided[undecidedCount++] = room
        mattering[room] = fitting[room] = 0
      } else if ((others & (others - 1)) === 0) shared[sharedCount++] = room
      cluesOf[room] = others | (1 << index)
      mattering[room]! |= kinds
    }
  }

  let effect: Effect = arrange(cells, clues, 0) ? NOTHING : CLASH
  for (let at = 0; at < undecidedCount && effect !== CLASH && !onlyCheck; at++) {
    const room = undecided[at]!
    const cell = cells[room]!
    for (let left = cell & ~fitting[room]!; left !== 0; left &= ~fitting[room]!) {
      const choice = nextChoice(left, mattering[room]!)
      left &= ~choice
      cells[room] = choice
      if (sharedCount === 0 || !fitsAround(cells, clues, room) || !arrange(cells, clues, 0)) effect = NARROWED
    }
    cells[room] = fitting[room]!
  }
  for (let at = 0; at < undecidedCount; at++) cluesOf[undecided[at]!] = 0
  return effect
}
