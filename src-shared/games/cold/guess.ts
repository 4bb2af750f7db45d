import { distancesFrom, roomsOf, type Room } from '../../cave/cave'
import type { Action } from '../../cave/terms'
import type { ColdState } from './engine'
import { chainSingles, leastDepth } from './prover/chain'
import { ANYTHING, BIT_OF } from './cells'
import {
  BOUGHT,
  HONEST,
  IN_DOUBT,
  isApplied,
  kindsAt,
  undecidedIn,
  type Constraint,
} from './prover/constraint'
import { Knowledge } from './prover/knowledge'
import type { Fact } from './terms'

/** What has to be true for an action to go well. The last is of the room that it is aimed at. */
export function factsNeededFor(action: Action): Extract<Fact, { room: Room }>[] {
  if (action.do === 'move') return [{ room: action.room, kind: 'empty', holds: true }]
  return action.path.map((room, at) =>
    at === action.path.length - 1
      ? { room, kind: 'wumpus', holds: true }
      : { room, kind: 'bats', holds: false },
  )
}

/**
 * Whether some arrangement that fits every clue so far would make the action fail. It searches them all, and
 * not only to the prover's depth, so that no sound reasoning is called a guess.
 */
export function isGuess(before: ColdState, action: Action): boolean {
  if (action.do === 'move' && before.visited.includes(action.room)) return false
  const needs = factsNeededFor(action)
  const knowledge = Knowledge.of(before)
  if (leastDepth(knowledge, () => needs.every((fact) => knowledge.knows(fact)), 3)) return false

  const totals = before.clues.filter(({ source }) => source === 'total')
  const { cave } = knowledge
  const capacity = Array.from({ length: ANYTHING }, (_, kinds) =>
    totals.reduce((sum, { kind, count }) => sum + (kinds & BIT_OF[kind] ? count! : 0), 0),
  )

  return needs.some((fact) => {
    if (knowledge.knows(fact)) return false
    const otherwise = knowledge.copy()
    otherwise.learn({ ...fact, holds: !fact.holds })
    // A clash near the room is then found before far rooms are tried in every combination.
    const distances = distancesFrom(cave, fact.room)
    const distanceOf = (clue: Constraint) =>
      Math.min(...clue.rooms.map((other) => distances.get(other)!)) + (isApplied(clue) ? 2 : 0)
    otherwise.clues.sort((a, b) => distanceOf(a) - distanceOf(b))
    return canBeArranged(otherwise, capacity)
  })
}

/** `capacity` is, for each set of kinds, how many rooms hold one of them. */
function canBeArranged(knowledge: Knowledge, capacity: readonly number[]): boolean {
  if (!chainSingles(knowledge)) return false
  const { cave, cells, clues, copsMet } = knowledge
  // Hall's condition, which is all that the totals ask.
  const rooms = roomsOf(cave)
  if (capacity.some((most, kinds) => rooms.filter((room) => (cells[room]! & ~kinds) === 0).length > most))
    return false

  const canBe = (cell: number, possible: number) => {
    const supposed = knowledge.copy()
    supposed.cells[cell]! &= possible
    return canBeArranged(supposed, capacity)
  }
  const cop = copsMet.find((cell) => cells[cell] === IN_DOUBT)
  if (cop) return canBe(cop, HONEST) || canBe(cop, BOUGHT)
  const clue = clues.find(({ rooms }) => rooms.length < cave.length)
  if (!clue) return true
  const room = undecidedIn(cells, clue)[0]!
  const kinds = cells[room]! & kindsAt(clue, clue.rooms.indexOf(room))
  const kind = kinds & -kinds
  return canBe(room, kind) || canBe(room, ~kind)
}
