import type { Breakthrough, ColdDebrief, ColdHint, ProofStep } from './advice'
import { kindsIn, type Cells } from './cells'
import { NO_MARKS, withChange, type ColdMarks, type MarkChange } from './marks'
import { BOUGHT, IN_DOUBT } from './prover/constraint'
import { KINDS } from './terms'
import { districtOf, type ColdCase } from './cold-case'
import { actCold, enter, startColdCase, type ColdAction, type ColdState } from './engine'
import { factsNeededFor, isGuess } from './guess'
import { proofSince } from './hint'
import { chainSingles, leastDepth } from './prover/chain'
import { Knowledge } from './prover/knowledge'
import { deductionsTo, neededFor, stepsOf, type Goal } from './prover/proof'
import type { Solution } from './solution'

/** What he knows at `state`: all that he knew `earlier`, and whatever single clues add. */
function knownAt(state: ColdState, earlier?: Knowledge): Knowledge {
  const known = Knowledge.of(state)
  for (const [index, cell] of earlier?.cells.entries() ?? []) known.cells[index]! &= cell
  chainSingles(known)
  return known
}

/** Proves the goal, and adds to `known` what that took. Null if it is beyond the prover. */
function prove(known: Knowledge, goal: Goal): ProofStep[] | null {
  const found = leastDepth(known.copy(), goal) && deductionsTo(known, goal)
  if (!found) return null
  const steps = [...stepsOf(known, neededFor(known, found.deductions, goal))]
  for (const fact of steps.flatMap(({ facts }) => facts)) known.learn(fact)
  return steps
}

function marksOf(cells: Cells, { coldCase, visited }: ColdState): ColdMarks {
  const rooms = districtOf(coldCase).cave.length
  const changes = cells.flatMap((cell, room): MarkChange[] => {
    if (room === 0 || visited.includes(room)) return []
    if (room > rooms)
      return cell === IN_DOUBT
        ? []
        : [{ mark: 'cop', room: room - rooms, verdict: cell === BOUGHT ? 'bought' : 'honest' }]
    return KINDS.filter((kind) => !kindsIn(cell).includes(kind)).map((kind) => ({
      mark: 'cross',
      room,
      kind,
      on: true,
    }))
  })
  return changes.reduce(withChange, NO_MARKS)
}

const deepestStep = (steps: readonly ProofStep[]): ProofStep | undefined =>
  steps.toSorted((a, b) => b.size - a.size)[0]

/**
 * Looks back over legal actions, each `at` so many milliseconds in. `hintedTurns` are the turns at which hints
 * were taken. The player is taken to know what single clues gave him and what his own earlier steps needed, and
 * each step that took more than that is listed once.
 */
export function coldDebriefOf(
  coldCase: ColdCase,
  taken: readonly (ColdAction & { at: number })[],
  hintedTurns: readonly number[] = [],
): ColdDebrief {
  const actions = taken.filter((action) => action.do !== 'give-up')
  const guesses: number[] = []
  const breakthroughs: Breakthrough[] = []
  let state = startColdCase(coldCase)
  let known = knownAt(state)
  let from = 0
  /** What he knew at his last breakthrough. A proof that he missed starts there, or further back if that leaves none. */
  let reasoned: Cells | undefined
  function wayOnAt(at: ColdState): ColdHint {
    const proof = proofSince(at, reasoned)
    return proof.steps.length > 0 ? proof : proofSince(at, undefined)
  }
  for (const [index, action] of actions.entries()) {
    const next = actCold(state, action)
    if (!next.ok) break
    const before = state
    state = next.value
    if (action.do === 'carry-on' || (state.visited === before.visited && !state.outcome)) continue

    const { turn, outcome } = state
    const slipped = outcome !== null && outcome !== 'won'
    const needs = factsNeededFor(action)
    const goal: Goal = (knowledge) => needs.every((fact) => knowledge.knows(fact))
    if (!goal(known)) {
      const earlier = known.copy()
      const proof = slipped ? null : prove(known, goal)
      if (proof) reasoned = known.cells
      const guessed = !proof && (slipped || isGuess(before, action))
      if (guessed) guesses.push(turn)
      if (slipped && index === actions.length - 1)
        return {
          guesses,
          breakthroughs,
          missed: { turn: before.turn, proof: wayOnAt(before) },
        }

      const hinted = hintedTurns.some((at) => at >= from && at < turn)
      const instead = guessed ? wayOnAt(before) : null
      const deepest = deepestStep(proof ?? instead?.steps ?? [])
      breakthroughs.push({
        depth: deepest?.size ?? 0,
        technique: deepest?.technique ?? null,
        clues: deepest?.clues ?? [],
        steps: proof ?? [],
        known: marksOf(guessed ? (reasoned ?? []) : earlier.cells, before),
        instead,
        from,
        turn,
        room: needs.at(-1)!.room,
        how: slipped ? 'slipped' : guessed ? 'guessed' : hinted ? 'hinted' : 'proved',
        milliseconds: Math.max(0, action.at - (actions[from - 1]?.at ?? 0)),
      })
    }
    known = knownAt(state, known)
    from = turn
  }
  const missed = state.outcome ? null : { turn: state.turn, proof: wayOnAt(state) }
  return { guesses, breakthroughs, missed }
}

/** How a solution makes each of its own breakthroughs. The ids are those of the clues at its `end`. */
export function solutionSteps(coldCase: ColdCase, { visited, breakthroughs }: Solution) {
  const stateAfter = (rooms: number) => visited.slice(0, rooms).reduce(enter, startColdCase(coldCase))
  const made = breakthroughs.map(({ after }, index) => {
    const { steps } = proofSince(stateAfter(after), breakthroughs[index - 1]?.cells)
    return { steps, clues: deepestStep(steps)?.clues ?? [] }
  })
  return { end: stateAfter(visited.length), made }
}
