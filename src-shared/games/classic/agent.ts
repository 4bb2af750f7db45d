import { accept } from '../../base/result'
import { exitsOf } from '../../cave/cave'
import type { CaseKind } from '../../solo/case-kind'
import type { ClassicAttempt } from './attempt'
import type { Hint } from './detective/findings'
import { layoutOf, warningsAt } from './engine'
import { oddsIn, type ClassicHand } from './help'
import type { ClassicRequest } from './request'

export const CLASSIC_AGENT: CaseKind<ClassicAttempt, Hint>['agent'] = {
  view({ record, state }, acted) {
    const { spec, turn, hunter: room, ammo, outcome } = state
    const [exits, warnings] = [exitsOf(spec.cave, room), warningsAt(state)]
    return {
      ok: true,
      case: record.case,
      turn,
      room,
      exits,
      warnings,
      ammo,
      outcome,
      events: acted ? state.events : [],
    }
  },
  map: ({ state }) => ({ exits: state.spec.cave }),
  reveal: ({ state }) => layoutOf(state),
  hint: ({ action, reason, where }) => ({ action, reason, where }),
  requests: {
    async odds(hand: ClassicHand) {
      const found = await oddsIn(hand)
      return found.ok
        ? accept({ ...found.value.odds, exact: found.value.exact, safe: found.value.safe })
        : found
    },
  },
  withDefaults(asked: ClassicRequest, { seed, rules, fair, cave, rooms, exits, daily }: ClassicRequest) {
    if (asked.daily || daily) return asked
    // A cave goes with its size.
    return { seed, rules, fair, ...(asked.cave || asked.exits ? {} : { cave, rooms, exits }), ...asked }
  },
}
