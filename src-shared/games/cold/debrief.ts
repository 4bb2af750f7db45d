import type { Room } from '../../cave/cave'
import type { Action } from '../../cave/terms'
import type { Breakthrough, ColdDebrief, ColdHint, ProofStep } from './advice'
import type { ColdCase } from './cold-case'
import { actCold, startColdCase, type ColdState } from './engine'
import { isGuess } from './guess'
import { proofSince } from './hint'
import { solve } from './solution'

const sizeOf = ({ clues, oneCopBought }: ProofStep) => clues.length + Number(oneCopBought)

/**
 * Looks back over legal actions, each `at` so many milliseconds in. `hintedTurns` are the turns at which hints
 * were taken. The breakthroughs are the case's own, so that all who close it have the same number. A player
 * is past one when he enters a room that lies beyond it, by whatever way.
 */
export function coldDebriefOf(
  coldCase: ColdCase,
  actions: readonly (Action & { at: number })[],
  hintedTurns: readonly number[] = [],
): ColdDebrief {
  const solution = solve(coldCase)
  const inCase = solution.breakthroughs
  const lyingBefore = (room: Room) => {
    const place = solution.visited.indexOf(room)
    return inCase.filter(({ after }) => place < 0 || after <= place).length
  }
  const guesses: number[] = []
  const breakthroughs: Breakthrough[] = []
  /** From the last breakthrough, or from an earlier one if that left nothing to show. */
  function proofAt(state: ColdState, deep: boolean, room?: Room): ColdHint {
    for (let made = breakthroughs.length; ; made--) {
      const proof = proofSince(state, inCase[made - 1]?.cells, room)
      if (made === 0 || proof.steps.some((step) => !deep || sizeOf(step) > 1)) return proof
    }
  }

  let state = startColdCase(coldCase)
  let from = 0
  for (const action of actions) {
    const next = actCold(state, action)
    if (!next.ok) break
    const before = state
    state = next.value
    if (state.visited === before.visited && !state.outcome) continue

    const { turn, outcome } = state
    const guessed = isGuess(before, action)
    if (guessed) guesses.push(turn)
    if (outcome && outcome !== 'won')
      return { guesses, breakthroughs, missed: { turn: before.turn, proof: proofAt(before, false) } }

    const room = outcome ? coldCase.wumpus : state.room
    const passed = inCase.slice(breakthroughs.length, outcome ? undefined : lyingBefore(room))
    const hinted = hintedTurns.some((taken) => taken >= from && taken < turn)
    for (const [index, { depth }] of passed.entries()) {
      // Where one action leaps several, the first takes the proof and the time.
      const steps = index === 0 ? proofAt(before, true, room).steps : []
      breakthroughs.push({
        depth,
        clues: steps.toSorted((a, b) => sizeOf(b) - sizeOf(a))[0]?.clues ?? [],
        steps,
        from,
        turn,
        room,
        how: guessed ? 'guessed' : hinted ? 'hinted' : 'proved',
        milliseconds: index === 0 ? Math.max(0, action.at - (actions[from - 1]?.at ?? 0)) : 0,
      })
    }
    from = turn
  }
  return { guesses, breakthroughs, missed: null }
}
