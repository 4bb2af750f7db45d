import { proofFor } from '../games/cold/hint'
import { Belief } from '../games/classic/detective/belief'
import { decide } from '../games/classic/detective/decision'
import type { Attempt } from '../solo/attempt'
import { warningsAt } from '../games/classic/engine'
import { RULE_SETS } from '../games/classic/rules'
import { LONGEST_SHOT, type Action } from '../cave/terms'
import { Reflex } from './reflex'

/** Yields the actions for one case. Each is taken before the next is asked for. */
type BuiltIn = (attempt: Attempt) => Iterable<Action>

function* detective(attempt: Attempt): Iterable<Action> {
  if (attempt.kind === 'cold') for (;;) yield* proofFor(attempt.state).actions
  const belief = new Belief(attempt.work.view())
  for (;;) {
    yield decide(belief).action
    belief.learn(attempt.work.stepAt(attempt.state.turn))
  }
}

function* reflex(attempt: Attempt): Iterable<Action> {
  if (attempt.kind === 'cold') {
    const player = new Reflex(attempt.view().district.cave, LONGEST_SHOT)
    for (;;) {
      const { room, warnings, loud } = attempt.view()
      yield player.act(room, loud.includes(room) ? null : warnings)
    }
  }
  const { cave, rules } = attempt.state.spec
  const player = new Reflex(cave, RULE_SETS[rules].longestShot)
  for (;;) yield player.act(attempt.state.hunter, warningsAt(attempt.state))
}

export const BUILT_IN = new Map<string, BuiltIn>([
  ['detective', detective],
  ['reflex', reflex],
])
