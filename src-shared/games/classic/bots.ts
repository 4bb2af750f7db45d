import type { Action } from '../../cave/terms'
import { Reflex } from '../../solo/reflex'
import type { ClassicAttempt } from './attempt'
import { Belief } from './detective/belief'
import { decide } from './detective/decision'
import { warningsAt } from './engine'
import { RULE_SETS } from './rules'

export function* detective({ work }: ClassicAttempt): Iterable<Action> {
  const belief = new Belief(work.view())
  for (;;) {
    yield decide(belief).action
    belief.learn(work.stepAt(work.state.turn))
  }
}

export function* reflex({ work }: ClassicAttempt): Iterable<Action> {
  const { cave, rules } = work.state.spec
  const player = new Reflex(cave, RULE_SETS[rules].longestShot)
  for (;;) yield player.act(work.state.hunter, warningsAt(work.state))
}
