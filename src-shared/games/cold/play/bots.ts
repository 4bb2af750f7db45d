import { LONGEST_SHOT, type Action } from '../../../cave/terms'
import { Reflex } from '../../../solo/reflex'
import { proofFor } from '../hint'
import type { ColdAttempt } from './attempt'

export function* detective(attempt: ColdAttempt): Iterable<Action> {
  for (;;) yield* proofFor(attempt.state).actions
}

export function* reflex(attempt: ColdAttempt): Iterable<Action> {
  const player = new Reflex(attempt.view().district.cave, LONGEST_SHOT)
  for (;;) {
    const { room, warnings, loud } = attempt.view()
    yield player.act(room, loud.includes(room) ? null : warnings)
  }
}
