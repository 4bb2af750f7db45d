import { roomsOf, type Room } from '../../cave/cave'
import type { Action } from '../../cave/terms'
import type { ColdHint, ProofStep } from './advice'
import { boughtCopOf, kindIn } from './cold-case'
import type { ColdState } from './engine'
import { kindsLeft, markFor, NO_MARKS, type ColdMarks, type MarkChange } from './marks'
import { hasWayOn, leastDepth } from './prover/chain'
import { BATS, BIT_OF, EMPTY, type Cells } from './cells'
import { BOUGHT, HONEST } from './prover/constraint'
import { Knowledge } from './prover/knowledge'
import { deductionsTo, neededFor, stepsOf, type Goal } from './prover/proof'
import { routeTo, shotPath } from './routes'
import type { Fact } from './terms'
import { coldViewOf } from './view'

/** A wrong mark is argued against if that takes no more steps than this. */
const LONGEST_REBUTTAL = 2

/**
 * The next step for a player with these marks: a wrong mark, or else the first deduction that is not yet marked
 * on the shortest way to a new room or the shot. `automatic` is whether the page crosses off counts of zero.
 */
export function coldHintFor(state: ColdState, marks: ColdMarks, automatic = true): ColdHint {
  const start = provedOf(state, cellsOf(state, marks, automatic))
  return wrongMarkIn(state, marks, start) ?? wayOn(state, start, false)
}

/** Every step from the bare clues to the next action, so that its clues alone prove it. */
export const proofFor = (state: ColdState): ColdHint => wayOn(state, Knowledge.of(state), true)

/** Every step to the next action from what `earlier` knew, with counts of zero crossed off. */
export function proofSince(state: ColdState, earlier: Cells | undefined): ColdHint {
  const cells = cellsOf(state, NO_MARKS, true).map((cell, index) => cell & (earlier?.[index] ?? cell))
  return wayOn(state, provedOf(state, cells), true)
}

function cellsOf(state: ColdState, marks: ColdMarks, automatic: boolean): Cells {
  const { cave, cells, copsMet } = Knowledge.of(state)
  const left = kindsLeft(coldViewOf(state), marks, automatic)
  for (const room of roomsOf(cave)) cells[room] = left[room]!.reduce((cell, kind) => cell | BIT_OF[kind], 0)
  for (const cop of copsMet) {
    const verdict = marks.cops[cop - cave.length]
    if (verdict) cells[cop] = verdict === 'bought' ? BOUGHT : HONEST
  }
  return cells
}

/** As much of `cells` as the clues prove. A mark that is only a hunch is no ground for a hint. */
function provedOf(state: ColdState, cells: Cells): Knowledge {
  const proved = Knowledge.of(state)
  leastDepth(proved, () => cells.every((cell, index) => (proved.cells[index]! & ~cell) === 0))
  return Knowledge.of(state).copy(cells.map((cell, index) => cell | proved.cells[index]!))
}

function hintOf(
  type: ColdHint['type'],
  steps: ProofStep[],
  rooms: Room[],
  marks: MarkChange[],
  actions: Action[],
): ColdHint {
  const clues = [...new Set(steps.flatMap((step) => step.clues))].sort((a, b) => a - b)
  const [deepest] = steps.toSorted((a, b) => b.size - a.size)
  return {
    type,
    technique: deepest?.technique ?? null,
    clues,
    rooms: [...new Set(rooms)],
    steps,
    marks,
    actions,
  }
}

/** Each wrong mark, as the change that rubs it out and the fact that it denies. Cops come first: other marks rest on them. */
function wrongMarks(
  { coldCase, visited, slips }: ColdState,
  { crossed, called, cops }: ColdMarks,
): [MarkChange, Fact][] {
  const wrong: [MarkChange, Fact][] = []
  for (const room of visited) {
    const bought = room === boughtCopOf(coldCase)
    if (cops[room] === (bought ? 'honest' : 'bought'))
      wrong.push([
        { mark: 'cop', room, verdict: null },
        { cop: room, bought },
      ])
  }
  for (const room of Object.keys({ ...crossed, ...called }).map(Number)) {
    if (visited.includes(room) || slips.some((slip) => slip.room === room)) continue
    const kind = kindIn(coldCase, room)
    const call = called[room]
    if (call && call !== kind)
      wrong.push([
        { mark: 'call', room, kind: null },
        { room, kind: call, holds: false },
      ])
    if (!call && crossed[room]!.includes(kind))
      wrong.push([
        { mark: 'cross', room, kind, on: false },
        { room, kind, holds: true },
      ])
  }
  return wrong
}

function wrongMarkIn(state: ColdState, marks: ColdMarks, start: Knowledge): ColdHint | null {
  const [wrong] = wrongMarks(state, marks)
  if (!wrong) return null
  const [change, fact] = wrong
  // What was marked in that room is no ground against the mark.
  const [cell] = start.cellOf(fact)
  start.cells[cell] = Knowledge.of(state).cells[cell]!
  const goal: Goal = (knowledge) => knowledge.knows(fact)
  const needed = neededFor(start, deductionsTo(start, goal)?.deductions ?? [], goal)
  const steps = needed.length <= LONGEST_REBUTTAL ? [...stepsOf(start, needed)] : []
  return hintOf('wrong-mark', steps, [change.room], [change], [])
}

function wayOn(state: ColdState, start: Knowledge, whole: boolean): ColdHint {
  const found = deductionsTo(start, hasWayOn)
  if (!found) return hintOf('deduction', [], [], [], [])
  const { deductions, end } = found
  const view = coldViewOf(state)
  const walkTo = (room: Room) => routeTo(view, room)!.map((next): Action => ({ do: 'move', room: next }))

  /** From the nearest room that has a shot, so that hints taken along the walk all lead the same way. */
  function shotBy({ cave, cells }: Knowledge): Action[] {
    const shots = state.visited.flatMap((from) => {
      const path = shotPath(cave, from, end.lair()!, (room) => !(cells[room]! & BATS))
      return path ? [[...walkTo(from), { do: 'shoot', path } as const]] : []
    })
    return shots.reduce((best, shot) => (shot.length < best.length ? shot : best))
  }

  const targets = end.hasShot() ? [end.lair()!] : end.openings()
  const goalFor = (room: Room): Goal =>
    room === end.lair() ? (known) => known.hasShot() : ({ cells }) => cells[room] === EMPTY
  const [{ room, needed }] = targets
    .map((room) => ({
      room,
      needed: neededFor(start, deductions, goalFor(room)),
      walk: routeTo(view, room)?.length ?? 0,
    }))
    .sort((a, b) => a.needed.length - b.needed.length || a.walk - b.walk) as [
    { room: Room; needed: typeof deductions; walk: number },
  ]

  const steps: ProofStep[] = []
  const after = start.copy()
  for (const step of stepsOf(start, needed)) {
    steps.push(step)
    for (const fact of step.facts) after.learn(fact)
    if (!whole) break
  }
  const arrived = goalFor(room)(after)
  const actions = !arrived ? [] : room === end.lair() ? shotBy(after) : walkTo(room)
  const facts = steps.flatMap((step) => step.facts)
  const settled = facts.map((fact) => ('cop' in fact ? fact.cop : fact.room))
  return hintOf(
    'deduction',
    steps,
    whole || steps.length === 0 ? [room] : settled,
    facts.map(markFor),
    actions,
  )
}
