import { accept, refuse, type Result } from '../../base/result'
import type { Room } from '../../cave/cave'
import { listOf } from '../../base/text'
import type { ColdCase } from './cold-case'
import { enter, startColdCase } from './engine'
import { hasWayOn, leastDepth } from './prover/chain'
import type { Cells } from './cells'
import { Knowledge } from './prover/knowledge'
import { DEEPEST, type Grade } from './terms'

/** A point where single clues give neither a new room nor the shot. */
export interface SolutionBreakthrough {
  depth: number
  /** How many rooms have been visited by then. */
  after: number
  /** The rooms that it opens. None if it gives the shot. */
  opens: Room[]
  /** What is known on coming to it. */
  before: Knowledge
  /** What is known once it has been made. */
  cells: Cells
}

export interface Solution {
  /** False if it comes to a point where only a guess would go on. */
  solved: boolean
  /** In order. */
  visited: Room[]
  breakthroughs: SolutionBreakthrough[]
  /** What is known at the end. */
  knowledge: Knowledge
}

/** Plays a case by deduction alone, always with the smallest deductions that will do. `unheard` withholds a witness's statement. */
export function solve(
  coldCase: ColdCase,
  unheard: readonly Room[] = [],
  totalsInPairsOnly = false,
  deepest = DEEPEST,
): Solution {
  let state = startColdCase(coldCase)
  const knowledge = Knowledge.of({ ...state, visited: [], clues: [] })
  knowledge.totalsInPairsOnly = totalsInPairsOnly
  const breakthroughs: SolutionBreakthrough[] = []
  for (let heard = 0; ;) {
    for (const room of state.visited.slice(knowledge.visited.length)) knowledge.visit(room)
    for (const clue of state.clues.slice(heard))
      if (clue.source !== 'witness' || !unheard.includes(clue.at!))
        knowledge.hear(clue, clue.doubtful ? clue.at : null)
    heard = state.clues.length

    const before = knowledge.copy()
    const depth = leastDepth(knowledge, hasWayOn, deepest)
    const solved = knowledge.hasShot()
    const opens = solved ? [] : knowledge.openings()
    if (depth && depth > 1)
      breakthroughs.push({
        depth,
        after: state.visited.length,
        opens,
        before,
        cells: knowledge.cells.slice(),
      })
    if (solved || !depth) return { solved, visited: knowledge.visited, breakthroughs, knowledge }
    state = opens.reduce(enter, state)
  }
}

export const deepestOf = ({ breakthroughs }: Solution): number =>
  Math.max(1, ...breakthroughs.map(({ depth }) => depth))

/** A written case takes the grade of its deepest breakthrough, or the top one if it has cops. */
export const gradeOf = (solution: Solution): Grade =>
  solution.knowledge.cops > 0 ? 4 : (deepestOf(solution) as Grade)

/** Says where a case that is not solved needs a guess. */
function whereStuck({ visited, knowledge }: Solution): string {
  const doors = knowledge.doors()
  const lairs = knowledge.lairs()
  const walk =
    doors.length > 0 ? `The clues do not prove ${listOf(doors, 'or')} empty` : 'No other room can be entered'
  const shot =
    lairs.length === 1
      ? `no path to the Wumpus in ${lairs[0]} is proved short enough and free of vans`
      : `the Wumpus may be in ${lairs.length > 8 ? `any of ${lairs.length} rooms` : listOf(lairs, 'or')}`
  return `A guess is needed after ${visited.length > 1 ? 'rooms' : 'room'} ${listOf(visited)}. ${walk}, and ${shot}.`
}

/** A written case with the grade that solving it gives, unless it takes a guess. */
export function gradedCase(coldCase: ColdCase): Result<ColdCase> {
  const solution = solve(coldCase)
  return solution.solved
    ? accept({ ...coldCase, grade: gradeOf(solution) })
    : refuse('needs-guess', whereStuck(solution))
}
