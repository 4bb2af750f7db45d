import { refuse } from '../../../base/result'
import type { CaseKind } from '../../../solo/case-kind'
import { districtOf } from '../cold-case'
import { coldTruthOf } from '../view'
import type { ColdAttempt } from './attempt'
import type { WordedColdHint } from './hand'
import type { ColdRequest } from './order'

const NO_ODDS = refuse('no-odds', 'A cold case has no odds: all of it can be proved. Ask for a hint instead.')

export const COLD_AGENT: CaseKind<ColdAttempt, WordedColdHint>['agent'] = {
  view: coldViewReply,
  map({ record }) {
    const { cave, blocks } = districtOf(record.dealt)
    return { exits: cave, blocks }
  },
  reveal: ({ state, record }) => ({ hunter: state.room, ...coldTruthOf(record.dealt) }),
  hint({ actions, rooms, clues, words }) {
    const reason = [...words.argument, words.conclusion].join(' ')
    return { action: actions[0], reason, where: { rooms, text: words.pointer }, clues }
  },
  requests: { odds: async () => NO_ODDS },
  withDefaults(asked: ColdRequest, defaults: ColdRequest) {
    if ([asked, defaults].some(({ campaign, caseText }) => (campaign ?? caseText) !== undefined)) return asked
    const { seed, grade, statements, technique } = defaults
    return {
      ...(asked.daily
        ? {}
        : { seed, grade, ...(!asked.statements && !asked.technique && { statements, technique }) }),
      rules: 'cold',
      ...asked,
    }
  },
}

function coldViewReply(attempt: ColdAttempt, acted: boolean) {
  const { turn, room, exits, warnings, ammo, outcome, grade, cops, clues, loud } = attempt.view()
  return {
    ok: true,
    case: attempt.record.case,
    turn,
    room,
    exits,
    warnings,
    ammo,
    outcome,
    events: acted ? coldEventsOf(attempt) : [],
    grade,
    cops,
    guesses: attempt.record.verdict?.guesses ?? null,
    loud: loud.includes(room),
    clues: clues.map(({ id, source, at, kind, count, rooms, doubtful }) => ({
      id,
      source,
      at,
      kind,
      count,
      rooms,
      doubtful,
    })),
  }
}

function coldEventsOf({ state: { room, shot, outcome } }: ColdAttempt): object[] {
  const ending = outcome ? [{ type: 'ended', outcome }] : []
  if (!shot) return [{ type: 'walked', room }, ...ending]
  const flight =
    shot.stoppedAt === null ? shot.path : shot.path.slice(0, shot.path.indexOf(shot.stoppedAt) + 1)
  return [{ type: 'fired', flight }, ...(outcome === 'won' ? [] : [{ type: 'missed' }]), ...ending]
}
