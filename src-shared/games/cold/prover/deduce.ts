import { WUMPUS, type Cells } from '../cells'
import { NextDoor, type Test } from '../forms/tests'
import {
  CLASH,
  countOf,
  isDenied,
  NARROWED,
  NOTHING,
  type Effect,
  BOUGHT,
  HONEST,
  IN_DOUBT,
  ONE_BOUGHT,
  type Constraint,
} from './constraint'
import type { Knowledge } from './knowledge'
import { deduceBySearch } from './search'
import { MOST_ROOMS } from '../../../cave/district'

// One deduction. Dealing makes millions of them, so this file counts in integers and allocates little.

/** Rules out whatever the clues of `group`, taken together, leave no room for. */
export function deduce(knowledge: Knowledge, group: readonly Constraint[]): Effect {
  if (group.length === 1) return deduceAlone(knowledge, group[0]!)
  for (const { cop } of group)
    if (cop && knowledge.cells[cop] === IN_DOUBT) return deduceWithCops(knowledge, group)
  return deduceTogether(knowledge.cells, group.includes(ONE_BOUGHT) ? withoutRule(group) : group)
}

const withoutRule = (group: readonly Constraint[]) => group.filter((clue) => clue !== ONE_BOUGHT)

export function deduceAlone(knowledge: Knowledge, clue: Constraint): Effect {
  if (clue === ONE_BOUGHT) return deduceFromRule(knowledge)
  const { cells } = knowledge
  const { kind, rooms, cop, test } = clue
  if (test) return deduceByTest(cells, clue, test)
  let found = 0
  let undecided = 0
  for (const room of rooms) {
    if (cells[room] === kind) found++
    else if (cells[room]! & kind) undecided++
  }
  const needed = countOf(cells, clue) - found
  const impossible = needed < 0 || needed > undecided

  if (cop && cells[cop] === IN_DOUBT) {
    if (!impossible && undecided > 0) return NOTHING
    cells[cop] = impossible ? BOUGHT : HONEST
    return NARROWED
  }
  if (isDenied(cells, clue)) {
    if (impossible || undecided > 1) return NOTHING
    return undecided === 0 ? CLASH : settle(cells, clue, needed === 0)
  }
  if (impossible) return CLASH
  const cleared = clearElsewhere(knowledge, cells, clue)
  if (cleared === CLASH || undecided === 0 || (needed > 0 && needed < undecided)) return cleared
  return settle(cells, clue, needed > 0)
}

function deduceByTest(cells: Cells, clue: Constraint, test: Test): Effect {
  const { cop } = clue
  if (cop && cells[cop] === IN_DOUBT) {
    cells[cop] = (test.canHold(cells) ? HONEST : 0) | (test.canFail(cells) ? BOUGHT : 0)
    return cells[cop] === IN_DOUBT ? NOTHING : NARROWED
  }
  // There is one of these for every room, and nearly all have nothing to say.
  if (test instanceof NextDoor && cells[test.room] !== test.holder) {
    if (!(cells[test.room]! & test.holder) || test.suits(cells)) return NOTHING
    cells[test.room]! &= ~test.holder
    return NARROWED
  }
  return deduceBySearch(cells, [clue])
}

function settle(cells: Cells, { kind, rooms }: Constraint, holds: boolean): Effect {
  for (const room of rooms)
    if (cells[room] !== kind && cells[room]! & kind) cells[room]! &= holds ? kind : ~kind
  return NARROWED
}

/** A clue that places the Wumpus among some rooms clears the rest. */
function clearElsewhere({ cave }: Knowledge, cells: Cells, clue: Constraint): Effect {
  if (clue.kind !== WUMPUS || clue.rooms.length === cave.length || countOf(cells, clue) !== 1) return NOTHING
  let effect: Effect = NOTHING
  for (let room = 1; room <= cave.length; room++) {
    if (!(cells[room]! & WUMPUS) || clue.rooms.includes(room)) continue
    if (cells[room] === WUMPUS) return CLASH
    cells[room]! &= ~WUMPUS
    effect = NARROWED
  }
  return effect
}

function deduceFromRule({ cells, cops, copsMet }: Knowledge): Effect {
  let bought = 0
  let inDoubt = 0
  for (const cop of copsMet) {
    if (cells[cop] === BOUGHT) bought++
    else if (cells[cop] === IN_DOUBT) inDoubt++
  }
  const suspects = inDoubt + cops - copsMet.length
  if (bought > 1 || bought + suspects === 0) return CLASH
  if (inDoubt === 0 || (bought === 0 && suspects > 1)) return NOTHING
  for (const cop of copsMet) if (cells[cop] === IN_DOUBT) cells[cop] = bought ? HONEST : BOUGHT
  return NARROWED
}

/** Tries each way in which the group's cops could be honest or bought, and keeps what any of them allows. */
function deduceWithCops(knowledge: Knowledge, group: readonly Constraint[]): Effect {
  const { cells } = knowledge
  const clues = group.includes(ONE_BOUGHT) ? withoutRule(group) : group
  const doubted = clues.filter(({ cop }) => cop && cells[cop] === IN_DOUBT)
  if (doubted.length === 1 && clues === group && doubted[0]!.kind !== WUMPUS)
    return judgeCop(cells, clues, doubted[0]!.cop)
  const possible = cells.map(() => 0)
  let feasible = false
  for (let liars = 0; liars < 1 << doubted.length; liars++) {
    const supposed = knowledge.copy()
    doubted.forEach(({ cop }, at) => (supposed.cells[cop] = (liars >> at) & 1 ? BOUGHT : HONEST))
    if (clues.length < group.length && deduceFromRule(supposed) === CLASH) continue
    if (doubted.some((clue) => clearElsewhere(knowledge, supposed.cells, clue) === CLASH)) continue
    if (deduceTogether(supposed.cells, clues) === CLASH) continue
    feasible = true
    for (let cell = 1; cell < cells.length; cell++) possible[cell]! |= supposed.cells[cell]!
  }
  if (!feasible) return CLASH
  let effect: Effect = NOTHING
  for (let cell = 1; cell < cells.length; cell++) {
    if (possible[cell] !== cells[cell]) effect = NARROWED
    cells[cell] = possible[cell]!
  }
  return effect
}

/** A statement that may be true or false tells nothing about rooms, but the other clues may settle which it is. */
function judgeCop(cells: Cells, clues: readonly Constraint[], cop: number): Effect {
  let possible = 0
  for (let verdict = HONEST; verdict <= BOUGHT; verdict++) {
    cells[cop] = verdict
    if (deduceTogether(cells, clues, true) !== CLASH) possible |= verdict
  }
  cells[cop] = possible || IN_DOUBT
  return possible === IN_DOUBT ? NOTHING : possible ? NARROWED : CLASH
}

// Up to four clues are counted at once, each in its own field of one integer: `hits` is how many more of
// its rooms may hold its kind, and `misses` how many more may not. A field that goes below zero loses its guard bit.
const FIELD = 7
const GUARD = 1 << (FIELD - 1)
const GUARDS = GUARD * (1 + (1 << FIELD) + (1 << (2 * FIELD)) + (1 << (3 * FIELD)))

/** By room, a 1 in the field of each clue that it is undecided for. */
const cluesOfRoom = new Int32Array(MOST_ROOMS + 1)
/** By kind's bit, a 1 in the field of each clue that counts it. */
const cluesOfKind = new Int32Array(9)
const undecidedRooms = new Int32Array(MOST_ROOMS)
const sharedRooms = new Int32Array(MOST_ROOMS)
/** By room, the kinds that it holds in some arrangement that fits. */
const fitting = new Int32Array(MOST_ROOMS + 1)
const neededBy = new Int32Array(4)
const undecidedIn = new Int32Array(4)
const MEMO_BITS = 8
const memo = new Float64Array(4 << MEMO_BITS)
let memoStamp = 0
let sharedCount = 0
let firstWillDo = false
let spareHits = 0
let spareMisses = 0

/** Only rooms in two clues or more are tried kind by kind. The others take up what is left of their clue's count. */
function deduceTogether(cells: Cells, clues: readonly Constraint[], onlyCheck = false): Effect {
  for (const { test } of clues) if (test) return deduceBySearch(cells, clues, onlyCheck)
  firstWillDo = onlyCheck
  memoStamp += MOST_ROOMS
  let undecidedCount = 0
  sharedCount = spareHits = spareMisses = 0
  cluesOfKind[1] = cluesOfKind[2] = cluesOfKind[4] = cluesOfKind[8] = 0
  for (let index = 0; index < clues.length; index++) {
    const clue = clues[index]!
    const { kind, rooms } = clue
    const one = 1 << (FIELD * index)
    let needed = countOf(cells, clue)
    let undecided = 0
    cluesOfKind[kind]! |= one
    for (let at = 0; at < rooms.length; at++) {
      const room = rooms[at]!
      if (cells[room] === kind) needed--
      else if (cells[room]! & kind) {
        undecided++
        const others = cluesOfRoom[room]!
        if (others === 0) undecidedRooms[undecidedCount++] = room
        else if ((others & (others - 1)) === 0) sharedRooms[sharedCount++] = room
        cluesOfRoom[room] = others | one
        fitting[room] = 0
      }
    }
    neededBy[index] = needed
    undecidedIn[index] = undecided
  }

  let effect: Effect = tryCounts(cells, clues, 0, GUARDS, GUARDS) ? NOTHING : CLASH
  for (let at = 0; at < undecidedCount; at++) {
    const room = undecidedRooms[at]!
    const ones = cluesOfRoom[room]!
    cluesOfRoom[room] = 0
    if (effect === CLASH || onlyCheck) continue
    let possible = fitting[room]!
    if ((ones & (ones - 1)) === 0) {
      const { kind } = clues[((31 - Math.clz32(ones)) / FIELD) | 0]!
      const field = ones * (GUARD - 1)
      possible = (spareHits & field ? kind : 0) | (spareMisses & field ? cells[room]! & ~kind : 0)
    }
    if (possible !== cells[room]) effect = NARROWED
    cells[room] = possible
  }
  return effect
}

/** A true clue has one count. A false one has fewer than it says, or more. */
function tryCounts(
  cells: Cells,
  clues: readonly Constraint[],
  index: number,
  hits: number,
  misses: number,
): boolean {
  if (index === clues.length) return tryShared(cells, 0, hits, misses)
  const needed = neededBy[index]!
  const undecided = undecidedIn[index]!
  const denied = isDenied(cells, clues[index]!)
  let fits = false
  for (let side = 0; side < (denied ? 2 : 1); side++) {
    const least = Math.max(0, denied ? side * (needed + 1) : needed)
    const most = Math.min(undecided, denied ? (side ? undecided : needed - 1) : needed)
    if (least > most) continue
    const shift = FIELD * index
    if (tryCounts(cells, clues, index + 1, hits + (most << shift), misses + ((undecided - least) << shift)))
      fits = true
  }
  return fits
}

function tryShared(cells: Cells, at: number, hits: number, misses: number): boolean {
  if (at === sharedCount) {
    spareHits |= hits
    spareMisses |= misses
    return true
  }
  // Many arrangements of the rooms so far come to the same counts, and the rest need be tried only once for them.
  const slot = 4 * (Math.imul(hits + 31 * misses + at, 0x9e3779b1) >>> (32 - MEMO_BITS))
  const stamp = memoStamp + at
  if (memo[slot] === stamp && memo[slot + 1] === hits && memo[slot + 2] === misses)
    return memo[slot + 3] !== 0

  const room = sharedRooms[at]!
  const ones = cluesOfRoom[room]!
  let fits = 0
  let uncounted = 0
  for (let kinds = cells[room]!; kinds !== 0; kinds &= kinds - 1) {
    const kind = kinds & -kinds
    const hit = ones & cluesOfKind[kind]!
    const missesLeft = misses - (ones - hit)
    if (hit === 0) uncounted |= kind
    else if (
      ((hits - hit) & missesLeft & GUARDS) === GUARDS &&
      tryShared(cells, at + 1, hits - hit, missesLeft)
    )
      fits |= kind
    if (fits && firstWillDo) return true
  }
  if (uncounted && ((misses - ones) & GUARDS) === GUARDS && tryShared(cells, at + 1, hits, misses - ones))
    fits |= uncounted
  fitting[room]! |= fits
  memo[slot] = stamp
  memo[slot + 1] = hits
  memo[slot + 2] = misses
  memo[slot + 3] = fits
  return fits !== 0
}
