import { kindsIn, WUMPUS } from '../cells'
import { NextDoor, type Test } from '../forms/tests'
import type { OneClueMove, Reason, Tally } from '../reasons'
import type { Fact } from '../terms'
import { BOUGHT, CLASH, HONEST, IN_DOUBT, isDenied, NOTHING, ONE_BOUGHT, type Constraint } from './constraint'
import { deduceAlone } from './deduce'
import type { Knowledge } from './knowledge'
import { byParity, byWays, factsAbout, failure, type Move } from './reasoning'
import { mostIn, readingsOf, tallyOf } from './tally'

// The moves that a person makes with one clue.

const move = (type: OneClueMove, tally: Tally, facts: Fact[]): Reason => ({ type, tally, facts, leaves: [] })

function byRule(knowledge: Knowledge): Reason | null {
  const { cave, cells, copsMet } = knowledge
  const after = knowledge.copy()
  const effect = deduceAlone(after, ONE_BOUGHT)
  if (effect === NOTHING) return null
  const cops = (verdict: number) =>
    copsMet.filter((cop) => cells[cop] === verdict).map((cop) => cop - cave.length)
  const facts =
    effect === CLASH
      ? []
      : cops(IN_DOUBT).map((cop) => ({ cop, bought: after.cells[cave.length + cop] === BOUGHT }))
  return { type: 'oneBought', bought: cops(BOUGHT), honest: cops(HONEST), facts, leaves: [] }
}

function byCount(knowledge: Knowledge, clue: Constraint): Reason | null {
  const { cave, cells } = knowledge
  const tally = tallyOf(cells, clue)
  const { open, kind } = tally
  const needed = tally.count - tally.found.length
  const standing =
    needed < 0 ? 'tooMany' : needed > open.length ? 'tooFew' : open.length === 0 ? 'exact' : null

  const lair = knowledge.lair()
  const misplaced = kind === 'wumpus' && tally.count === 1 && lair !== null && !clue.rooms.includes(lair)
  if (clue.cop && !tally.cop) {
    const type = standing ?? (misplaced ? 'elsewhere' : null)
    return type && move(type, tally, [{ cop: clue.cop - cave.length, bought: type !== 'exact' }])
  }
  if (misplaced && !standing) return move('elsewhere', tally, [])
  if (isDenied(cells, clue)) {
    if (standing) return standing === 'exact' ? move(standing, tally, []) : null
    return open.length === 1 ? move('denied', tally, factsAbout(open, kind, needed === 0)) : null
  }
  const counted = byLimits(tally, [])
  if (counted || kind !== 'wumpus' || tally.count !== 1) return counted
  const elsewhere = cave.flatMap((_, index) =>
    cells[index + 1]! & WUMPUS && !clue.rooms.includes(index + 1) ? index + 1 : [],
  )
  return elsewhere.length > 0 ? move('elsewhere', tally, factsAbout(elsewhere, kind, false)) : null
}

/** The count is passed or out of reach, which gives `broken`, or it is reached or takes every open room. */
function byLimits(tally: Tally, broken: Fact[]): Reason | null {
  const { is, count, found, open, kind } = tally
  const capped = is === 'exact' || is === 'most'
  const wanted = is === 'exact' || is === 'least'
  if (capped && found.length > count) return move('tooMany', tally, broken)
  if (wanted && mostIn(tally) < count) return move('tooFew', tally, broken)
  if (open.length === 0) return null
  if (capped && found.length === count) return move('full', tally, factsAbout(open, kind, false))
  return wanted && mostIn(tally) === count ? move('needed', tally, factsAbout(open, kind, true)) : null
}

function byTest(knowledge: Knowledge, clue: Constraint, test: Test): Reason | null {
  const { cave, cells } = knowledge
  if (deduceAlone(knowledge.copy(), clue) === NOTHING) return null
  const tally = tallyOf(cells, clue)
  if (test instanceof NextDoor && !tally.is)
    return move('unsuited', tally, factsAbout([test.room], kindsIn(test.holder)[0]!, false))
  if (clue.cop && !tally.cop && !test.canFail(cells))
    return move('exact', tally, [{ cop: clue.cop - cave.length, bought: false }])
  if (!tally.is)
    return tally.open.length === 0
      ? move('exact', tally, [])
      : move('denied', tally, factsAbout(tally.open, tally.kind, tally.found.length === tally.count))
  if (tally.is === 'parity') return byParity(clue, [])(knowledge)
  if (
    clue.family === 'order' &&
    !test.canHold(cells) &&
    mostIn(tally) >= tally.count &&
    tally.found.length <= tally.count
  )
    return byWays(clue, [])(knowledge)

  for (const { lesser } of readingsOf(clue)) {
    const counted = byLimits(tallyOf(cells, clue, lesser), failure(knowledge, clue))
    if (counted) return counted
  }
  if (!tally.against) return byWays(clue, [])(knowledge)
  const { kind, open } = tally.against
  const onBothSides = open.filter((room) => tally.open.includes(room))
  return move('tips', tally, factsAbout(onBothSides, kind, false))
}

export const byOneClue =
  (clue: Constraint): Move =>
  (knowledge) => {
    if (clue === ONE_BOUGHT) return byRule(knowledge)
    return clue.test ? byTest(knowledge, clue, clue.test) : byCount(knowledge, clue)
  }
