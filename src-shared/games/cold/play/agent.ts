import { accept, refuse } from '../../../base/result'
import type { CaseKind } from '../../../solo/case-kind'
import { districtOf } from '../cold-case'
import { isCount, type Clue, type Law } from '../terms'
import { coldTruthOf } from '../view'
import type { ColdAttempt } from './attempt'
import type { ColdHand, WordedColdHint } from './hand'
import type { ColdRequest } from './order'

const NO_ODDS = refuse('no-odds', 'A cold case has no odds: all of it can be proved. Ask for a hint instead.')

export const COLD_AGENT: CaseKind<ColdAttempt, WordedColdHint>['agent'] = {
  view: coldViewReply,
  map({ record }) {
    const { cave, blocks } = districtOf(record.dealt)
    return { exits: cave, blocks }
  },
  reveal: ({ state, record }) => ({ hunter: state.room, ...coldTruthOf(record.dealt) }),
  hint({ actions, rooms, clues, technique, words }) {
    const reason = [...words.argument, words.conclusion].join(' ')
    return { action: actions[0], reason, where: { rooms, text: words.pointer }, clues, technique }
  },
  record: recordEndingAtSlip,
  requests: {
    odds: async () => NO_ODDS,
    'carry-on': (hand: ColdHand) => take(hand, 'carry-on'),
    'give-up': (hand: ColdHand) => take(hand, 'give-up'),
  },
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

/** For a program that has never carried on, a slip is the end, as version 2 says. What it was shown since is no help. */
function recordEndingAtSlip({ record, state, firmMarks }: ColdAttempt): object {
  if (record.actions.some((action) => action.do === 'carry-on' || action.do === 'give-up')) return record
  const { pencil, pins, ...kept } = record
  const inPlay = (turn: number) => !state.outcome || turn < state.turn
  const [help, hinted] = [record.help.filter(({ turn }) => inPlay(turn)), record.hinted.filter(inPlay)]
  return { ...kept, version: 2, help, hinted, marks: firmMarks }
}

async function take(hand: ColdHand, action: 'carry-on' | 'give-up') {
  const taken = hand.takeTurns((step) => step({ do: action }))
  await hand.judged()
  return taken.ok ? accept(coldViewReply(hand.attempt, true)) : taken
}

function coldViewReply(attempt: ColdAttempt, acted: boolean) {
  const { turn, room, exits, warnings, ammo, outcome, grade, cops, clues, loud, slips, slipped } =
    attempt.view()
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
    clues: clues.map(clueReply),
    slips,
    shown: slipped.map(({ room, kind }) => ({ room, kind })),
  }
}

/** A plain count has no `form`, as it had none before there were others. */
function clueReply(clue: Clue) {
  const { id, source, at, kind, count, rooms, doubtful, other } = clue
  const { ring, law } = clue as { ring?: boolean; law?: Law }
  return {
    id,
    source,
    at,
    kind,
    count,
    rooms,
    doubtful,
    form: isCount(clue) ? undefined : clue.form,
    other,
    ring,
    law,
  }
}

function coldEventsOf({ state: { room, shot, outcome }, actions }: ColdAttempt): object[] {
  const ending = outcome ? [{ type: 'ended', outcome }] : []
  if (actions.at(-1)?.do === 'carry-on') return [{ type: 'carried-on', room }]
  if (outcome === 'gave-up') return ending
  if (!shot) return [{ type: 'walked', room }, ...ending]
  const flight =
    shot.stoppedAt === null ? shot.path : shot.path.slice(0, shot.path.indexOf(shot.stoppedAt) + 1)
  return [{ type: 'fired', flight }, ...(outcome === 'won' ? [] : [{ type: 'missed' }]), ...ending]
}
