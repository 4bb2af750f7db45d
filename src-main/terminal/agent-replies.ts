import { exitsOf } from '@shared/cave/cave'
import { districtOf } from '@shared/games/cold/cold-case'
import { coldTruthOf } from '@shared/games/cold/view'
import { isColdHint, type AnyHint } from '@shared/solo/session/case-aids'
import type { Attempt } from '@shared/solo/attempt'
import type { ClassicAttempt } from '@shared/games/classic/attempt'
import type { ColdAttempt } from '@shared/games/cold/play/attempt'
import { layoutOf, warningsAt } from '@shared/games/classic/engine'

// The shapes of `agent`'s replies. Bots depend on them, down to the order of the fields.

/** `acted` is whether the request took a turn, and so has events to tell of. */
export const viewReply = (attempt: Attempt, acted: boolean): object =>
  attempt.kind === 'cold' ? coldViewReply(attempt, acted) : classicViewReply(attempt, acted)

function classicViewReply({ record, state }: ClassicAttempt, acted: boolean) {
  const { spec, turn, hunter: room, ammo, outcome } = state
  return {
    ok: true,
    case: record.case,
    turn,
    room,
    exits: exitsOf(spec.cave, room),
    warnings: warningsAt(state),
    ammo,
    outcome,
    events: acted ? state.events : [],
  }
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

export const mapReply = (attempt: Attempt): object =>
  attempt.kind === 'cold'
    ? {
        ok: true,
        exits: districtOf(attempt.record.dealt).cave,
        blocks: districtOf(attempt.record.dealt).blocks,
      }
    : { ok: true, exits: attempt.state.spec.cave }

export const revealReply = (attempt: Attempt): object =>
  attempt.kind === 'cold'
    ? { ok: true, hunter: attempt.state.room, ...coldTruthOf(attempt.record.dealt) }
    : { ok: true, ...layoutOf(attempt.state) }

export function hintFields(hint: AnyHint): object {
  if (!isColdHint(hint)) return { action: hint.action, reason: hint.reason, where: hint.where }
  const { actions, rooms, clues, words } = hint
  const reason = [...words.argument, words.conclusion].join(' ')
  return { action: actions[0], reason, where: { rooms, text: words.pointer }, clues }
}
