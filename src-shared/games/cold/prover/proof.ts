import type { ProofStep } from '../advice'
import type { Reason } from '../reasons'
import { DEEPEST, type Fact } from '../terms'
import { Arguments, lengthOf, pared } from './argument'
import { chainSingles, forEachGroup, MOST_UNDECIDED } from './chain'
import { BOUGHT, NARROWED, ONE_BOUGHT, partsOf, sizeOf, undecidedIn, type Constraint } from './constraint'
import { deduce } from './deduce'
import { kindsIn } from '../cells'
import type { Knowledge } from './knowledge'
import { byOneClue } from './one-clue'
import { accepted, isClash } from './reasoning'
import { techniqueOf } from './technique'

/** A group of clues and, if it has several, what it is used to prove. */
interface Deduction {
  group: readonly Constraint[]
  facts: readonly Fact[]
}

export type Goal = (knowledge: Knowledge) => boolean

/** How many of the deductions on offer are argued, to find the plainest. */
const COMPARED = 8
const NESTED_COMPARED = 3
/** What it counts against an argument that another deep one must follow it. */
const DETOUR = 6

/** Deductions in order, each as small as could be found at its point. They stop once single clues have met the goal. */
export function deductionsTo(
  start: Knowledge,
  goal: Goal,
): { deductions: Deduction[]; end: Knowledge } | null {
  const knowledge = start.copy()
  const deductions: Deduction[] = []
  const singles = [
    ...(start.copsMet.length > 0 ? [ONE_BOUGHT] : []),
    ...start.clues.toSorted((a, b) => a.rooms.length - b.rooms.length),
  ].map((clue) => ({ group: [clue], facts: [] }))
  for (;;) {
    for (let count = -1; count < deductions.length;) {
      count = deductions.length
      deductions.push(...singles.filter((single) => applied(knowledge, single)))
    }
    if (goal(knowledge)) return { deductions, end: knowledge }
    const next = smallestDeduction(knowledge, goal)
    if (!next) return null
    deductions.push(next)
    for (const fact of next.facts) knowledge.learn(fact)
  }
}

function applied(knowledge: Knowledge, { group, facts }: Deduction): boolean {
  if (sizeOf(group) === 1) {
    const reason = byOneClue(group[0]!)(knowledge)
    for (const fact of reason?.facts ?? []) knowledge.learn(fact)
    return reason !== null && !isClash(reason)
  }
  const tooEarly = (clue: Constraint) =>
    undecidedIn(knowledge.cells, clue).length > MOST_UNDECIDED ||
    (clue.parts !== null &&
      knowledge.lairs().some((room) => !clue.parts!.some(({ test }) => test?.rooms[0] === room)))
  if (group.some(tooEarly)) return false
  const after = knowledge.copy()
  deduce(after, group)
  const proved = facts.filter((fact) => after.knows(fact) && !knowledge.knows(fact))
  for (const fact of proved) knowledge.learn(fact)
  return proved.length > 0
}

/** Each thing that `after` has ruled out and `before` has not. */
function factsGained(before: Knowledge, after: Knowledge): Fact[] {
  const rooms = before.cave.length
  return before.cells.flatMap((cell, index): Fact[] => {
    const left = after.cells[index]!
    if (left === cell) return []
    if (index > rooms) return [{ cop: index - rooms, bought: left === BOUGHT }]
    const [only, ...more] = kindsIn(left)
    if (more.length === 0) return [{ room: index, kind: only!, holds: true }]
    return kindsIn(cell & ~left).map((kind) => ({ room: index, kind, holds: false }))
  })
}

/** Of the smallest, the one with the plainest argument, favouring those after which single clues meet the goal. */
function smallestDeduction(knowledge: Knowledge, goal: Goal): Deduction | null {
  const detour = (facts: readonly Fact[]) => {
    const after = knowledge.copy()
    for (const fact of facts) after.learn(fact)
    chainSingles(after)
    return goal(after) ? 0 : DETOUR
  }
  const roomsIn = ({ group }: Deduction) => group.reduce((sum, { rooms }) => sum + rooms.length, 0)
  for (let size = 2; size <= DEEPEST; size++) {
    const found: Deduction[] = []
    let after = knowledge.copy()
    forEachGroup(knowledge, size, (group) => {
      if (deduce(after, group) !== NARROWED) return
      found.push({ group, facts: factsGained(knowledge, after) })
      after = knowledge.copy()
    })
    if (found.length === 0) continue
    const promising = found
      .map((deduction) => ({ deduction, rank: detour(deduction.facts) * DETOUR + roomsIn(deduction) }))
      .sort((a, b) => a.rank - b.rank)
      .slice(0, COMPARED)
    const argued = argumentsFor(
      knowledge,
      promising.map(({ deduction }) => deduction),
    )
    const [{ group, reason }] = argued
      .map((option) => ({ ...option, cost: lengthOf(option.reason) + detour(option.reason.facts) }))
      .sort((a, b) => a.cost - b.cost) as [Argued & { cost: number }]
    return { group, facts: reason.facts }
  }
  return null
}

interface Argued {
  group: readonly Constraint[]
  reason: Reason
}

/** Arguments for any facts of any of the deductions. There is always one, since suppositions can try every case. */
function argumentsFor(knowledge: Knowledge, deductions: readonly Deduction[]): Argued[] {
  const argued = deductions.flatMap(({ group, facts }) => {
    const argue = new Arguments(group)
    const bearsOn = (reason: Reason) => {
      const after = knowledge.copy()
      accepted(after, reason)
      return facts.some((fact) => after.knows(fact))
    }
    const byCases = group.some(({ parts }) => parts)
      ? facts.flatMap((fact) => argue.byCases(knowledge, fact) ?? [])
      : []
    if (byCases.length > 0) return byCases.map((reason) => ({ group, reason }))
    const direct = argue.direct(knowledge).filter(bearsOn)
    const supposed = facts.flatMap((fact) => argue.bySupposing(knowledge, fact, 0) ?? [])
    return [...direct, ...supposed].map((reason) => ({ group, reason }))
  })
  for (let nesting = 1; argued.length === 0; nesting++) {
    if (nesting > knowledge.cells.length) throw new Error('A deduction has no argument.')
    for (const { group, facts } of deductions) {
      for (const fact of facts) {
        const reason =
          argued.length < NESTED_COMPARED && new Arguments(group).bySupposing(knowledge, fact, nesting)
        if (reason) argued.push({ group, reason })
      }
    }
  }
  return argued
}

/** Those of the deductions that the goal needs. */
export function neededFor(start: Knowledge, deductions: readonly Deduction[], goal: Goal): Deduction[] {
  return pared(deductions, (fewer) => {
    const knowledge = start.copy()
    for (const deduction of fewer) applied(knowledge, deduction)
    return goal(knowledge)
  })
}

/** The deductions with their arguments, as far as they are asked for. */
export function* stepsOf(start: Knowledge, deductions: readonly Deduction[]): Generator<ProofStep> {
  const knowledge = start.copy()
  // What one clue gives at a stretch, such as a habit in room after room, is one step.
  let held: ProofStep | null = null
  for (const deduction of deductions) {
    const { group } = deduction
    const target = knowledge.copy()
    if (!applied(target, deduction)) continue
    if (held && sizeOf(group) > 1) {
      yield held
      held = null
    }
    const technique = techniqueOf(knowledge.cells, group)
    const wanted = () => deduction.facts.filter((fact) => target.knows(fact) && !knowledge.knows(fact))
    const reasons = sizeOf(group) === 1 ? [accepted(knowledge, byOneClue(group[0]!)(knowledge)!)] : []
    while (wanted().length > 0) {
      const [plainest] = argumentsFor(knowledge, [{ group, facts: wanted() }])
        .map(({ reason }) => reason)
        .sort((a, b) => lengthOf(a) / a.facts.length - lengthOf(b) / b.facts.length)
      reasons.push(accepted(knowledge, plainest!))
    }
    const step = {
      clues: [...new Set(partsOf(group).flatMap(({ id }) => id || []))].sort((a, b) => a - b),
      oneCopBought: group.includes(ONE_BOUGHT),
      size: sizeOf(group),
      technique,
      reasons,
      facts: reasons.flatMap(({ facts }) => facts),
    }
    if (held && step.size === 1 && step.clues[0] === held.clues[0]) {
      held.reasons.push(...step.reasons)
      held.facts.push(...step.facts)
      continue
    }
    if (held) yield held
    held = step.size === 1 ? step : null
    if (!held) yield step
  }
  if (held) yield held
}
