import { DEEPEST } from '../terms'
import {
  CLASH,
  IN_DOUBT,
  isApplied,
  isSpent,
  kindsAt,
  weightOf,
  NARROWED,
  NOTHING,
  ONE_BOUGHT,
  type Constraint,
} from './constraint'
import { deduce, deduceAlone } from './deduce'
import { isUndecided, WUMPUS } from '../cells'
import type { Knowledge } from './knowledge'
import { addRoom, inBoth, overlap, type RoomSet } from './room-set'

/** A clue with more undecided rooms than this is used only alone. */
export const MOST_UNDECIDED = 10
/** One deduction applies habits and by-laws to at most this many rooms or blocks, unless to all of his. */
const MOST_APPLIED = 2

/** Chains deductions of size 1 as far as they go. False if the clues clash. */
export function chainSingles(knowledge: Knowledge): boolean {
  const { cells } = knowledge
  for (let narrowed = true; narrowed;) {
    const ruled = knowledge.copsMet.length > 0 ? deduceAlone(knowledge, ONE_BOUGHT) : NOTHING
    if (ruled === CLASH) return false
    narrowed = ruled === NARROWED
    for (const clue of knowledge.clues) {
      const effect = deduceAlone(knowledge, clue)
      if (effect === CLASH) return false
      if (effect === NARROWED) narrowed = true
    }
  }
  knowledge.clues = knowledge.clues.filter((clue) => !isSpent(cells, clue))
  return true
}

/** Chains deductions of up to `depth` clues as far as they go. The end does not depend on their order. */
export function chain(knowledge: Knowledge, depth: number): void {
  chainSingles(knowledge)
  for (let size = 2; size <= depth; size++) {
    const before = { cells: knowledge.cells.slice(), lastId: knowledge.lastId, copsMet: knowledge.copsMet }
    let narrowed = false
    forEachGroup(knowledge, size, (group) => {
      if (deduce(knowledge, group) === NARROWED) narrowed = true
    })
    knowledge.tried[size] = before
    if (!narrowed) continue
    chainSingles(knowledge)
    size = 1
  }
}

/** Chains ever larger deductions until `goal` is met, and gives the size that did it. */
export function leastDepth(
  knowledge: Knowledge,
  goal: (knowledge: Knowledge) => boolean,
  deepest = DEEPEST,
): number | null {
  for (let depth = 1; depth <= deepest; depth++) {
    chain(knowledge, depth)
    if (goal(knowledge)) return depth
  }
  return null
}

export const hasWayOn = (knowledge: Knowledge): boolean => knowledge.hasWayOn()

/** A clue that can join others, with the rooms that it bears on. */
export interface Member extends RoomSet {
  clue: Constraint
  doubted: boolean
}

/** Those that are new or have changed since groups of this size were last tried come first. */
export function membersOf(knowledge: Knowledge, size: number): [members: Member[], changed: number] {
  const { clues, cells, tried, cave, copsMet, totalsInPairsOnly } = knowledge
  const last = tried[size]
  const sameCops = last?.copsMet === copsMet && copsMet.every((cop) => cells[cop] === last.cells[cop])
  const changed: Member[] = []
  const unchanged: Member[] = []
  let doubts = 0
  for (const clue of clues.concat(knowledge.habitsWherever())) {
    const { rooms, kind, cop, test, parts } = clue
    if (test && isSpent(cells, clue)) continue
    if (totalsInPairsOnly && size > 2 && rooms.length === cave.length) continue
    const member = { low: 0, high: 0, clue, doubted: cop !== 0 && cells[cop] === IN_DOUBT }
    let same = last !== undefined && !parts && clue.id <= last.lastId && (cop === 0 || sameCops)
    let undecided = 0
    for (let at = 0; at < rooms.length && undecided <= MOST_UNDECIDED; at++) {
      const room = rooms[at]!
      if (same && cells[room] !== last!.cells[room]) same = false
      if (!isUndecided(cells[room]!, kindsAt(clue, at))) continue
      undecided++
      addRoom(member, room)
    }
    if (undecided === 0 || undecided > MOST_UNDECIDED) continue
    if (member.doubted) doubts++
    if (member.doubted && kind === WUMPUS) {
      // He may turn out to clear every other room.
      for (let room = 1; room <= cave.length; room++) if (cells[room]! & WUMPUS) addRoom(member, room)
      same = false
    }
    if (same) unchanged.push(member)
    else changed.push(member)
  }
  if (doubts > 1) unchanged.push({ low: 0, high: 0, clue: ONE_BOUGHT, doubted: false })
  return [changed.concat(unchanged), changed.length]
}

const touch = (a: Member, b: Member) =>
  overlap(a, b) || (a.doubted && b.clue === ONE_BOUGHT) || (b.doubted && a.clue === ONE_BOUGHT)

/** A clue that hangs on to the others by one room only can be used before them or after, so it adds nothing. */
export function isKnit(group: readonly Member[], ruled: boolean): boolean {
  if (group.length === 1) return true
  const shared = { low: 0, high: 0 }
  let low = 0
  let high = 0
  for (const member of group) {
    shared.low |= low & member.low
    shared.high |= high & member.high
    low |= member.low
    high |= member.high
  }
  for (const member of group)
    if (!(ruled && (member.doubted || member.clue === ONE_BOUGHT)) && inBoth(member, shared) < 2) return false
  return true
}

/**
 * Visits once each group of `size` clues that could give what no smaller one does. Its clues hang together by
 * their undecided rooms, and it has "one cop is bought" just when it has two cops in doubt.
 */
export function forEachGroup(
  knowledge: Knowledge,
  size: number,
  visit: (group: readonly Constraint[]) => void,
): void {
  const [members, changed] = membersOf(knowledge, size)
  const group: Member[] = []
  // Wernicke's enumeration: a member is offered to a group once, by the first of the group that it touches.
  const offered: number[] = []
  const seen = members.map(() => false)
  let weight = 0
  let applied = 0

  function grow(index: number, root: number, from: number, doubted: number, ruled: boolean): void {
    const member = members[index]!
    const ownWeight = weightOf(member.clue)
    const ownApplied = Number(isApplied(member.clue))
    if (weight + ownWeight > size || applied + ownApplied > MOST_APPLIED) return
    weight += ownWeight
    applied += ownApplied
    if (member.doubted) doubted++
    if (member.clue === ONE_BOUGHT) ruled = true
    group.push(member)
    if (weight === size) {
      if (ruled === doubted > 1 && isKnit(group, ruled)) visit(group.map(({ clue }) => clue))
    } else {
      const before = offered.length
      for (let other = root + 1; other < members.length; other++) {
        if (seen[other] || !touch(member, members[other]!)) continue
        seen[other] = true
        offered.push(other)
      }
      for (let at = from; at < offered.length; at++) grow(offered[at]!, root, at + 1, doubted, ruled)
      while (offered.length > before) seen[offered.pop()!] = false
    }
    group.pop()
    weight -= ownWeight
    applied -= ownApplied
  }
  for (let root = 0; root < changed; root++) grow(root, root, 0, 0, false)
}
