import { decide } from '../../src-shared/games/classic/detective/decision'
import { solve } from '../../src-shared/games/classic/detective/solve'
import { Casework } from '../../src-shared/games/classic/casework'
import { startCase } from '../../src-shared/games/classic/engine'
import type { CaseRequest } from '../../src-shared/cases'
import { specOf, valueOf } from './cases'

export const caseFor = (request: CaseRequest): Casework => valueOf(Casework.open(specOf(request)))

/** How the built-in detective does on the cases seeded "record 0", "record 1" and so on. */
export function recordOf(request: CaseRequest, cases: number) {
  const record = { outcomes: { won: 0 }, turns: 0, misses: 0, blindSteps: 0 }
  // The same views always get the same advice, so a gamble that has come up before is not weighed again.
  const gambles = new Map()
  for (let seed = 0; seed < cases; seed++) {
    const spec = specOf({ ...request, seed: `record ${seed}` })
    if (spec.caveKind === 'random') gambles.clear()
    let history = ''
    const end = solve(valueOf(startCase(spec)), (belief, step) => {
      history += JSON.stringify(Object.values(step))
      const decision = gambles.get(history) ?? decide(belief)
      if (decision.value < 1) gambles.set(history, decision)
      record.misses += step.events.filter(({ type }) => type === 'missed').length
      if (decision.action.do === 'move' && !belief.isSafe(decision.action.room)) record.blindSteps++
      return decision.action
    })
    record.outcomes[end.outcome] = (record.outcomes[end.outcome] ?? 0) + 1
    record.misses += end.events.filter(({ type }) => type === 'missed').length
    record.turns += end.turn
  }
  return record
}
