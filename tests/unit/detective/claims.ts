import { leadsTo } from '@shared/cave/cave'
import { adviceFor } from '@shared/games/classic/detective/advice'
import { deductionText } from '@shared/games/classic/detective/hint-words'
import { HAZARDS } from '@shared/cave/terms'
import { ROUNDS } from '@shared/games/classic/terms'
import { expect } from 'vitest'
import { holds } from './players'

/** For each type of deduction, the things that it claims. A type that is missing here fails the test. */
function claimsOf({ cave, steps, ammo = ROUNDS }, state) {
  const visit = (room) => steps.findLast((step) => step.room === room)
  const heard = (kind, room) => visit(room).warnings.filter((each) => each === kind).length
  const within = (kind, rooms) => rooms.filter((room) => holds(state, kind, room)).length
  const warned = ({ kind, rooms }) => rooms.every((room) => heard(kind, room) > 0)
  const alibis = {
    'stood-in': ({ rooms }, kind) => rooms.every(visit) && within(kind, rooms) === 0,
    'quiet-beside': ({ room, from }, kind) => heard(kind, from) === 0 && leadsTo(cave, from, room),
    'heard-elsewhere': ({ room, from }) => heard('wumpus', from) > 0 && !leadsTo(cave, from, room),
  }
  return {
    narrowed: ({ kind, from, count, rooms, alibis: given }) => [
      heard(kind, from) === count,
      within(kind, rooms) >= count,
      ...given.map((alibi) => alibis[alibi.type](alibi, kind)),
    ],
    explained: ({ kind, from, rooms }) => [
      within(kind, rooms) === rooms.length,
      heard(kind, from) === rooms.length,
    ],
    'wumpus-heard-elsewhere': (deduction) => [alibis['heard-elsewhere'](deduction)],
    'left-by-quiet': ({ quiet, rooms }) => [
      rooms.includes(state.wumpus),
      ...quiet.map((room) => !heard('wumpus', room)),
    ],
    'from-everything': ({ kind, sources, warned, afterShots, conclusion: { among, notIn } }) => [
      among ? within(kind, among) > 0 : !holds(state, kind, notIn),
      !afterShots || ammo < ROUNDS,
      ...sources.map((room) => heard(kind, room) > 0 === warned),
    ],
    safe: ({ room, beenThere, quiet }) => [
      !beenThere || visit(room) !== undefined,
      ...HAZARDS.map((kind) => !holds(state, kind, room)),
      ...quiet.flatMap(({ from, kinds }) =>
        kinds.map((kind) => alibis['quiet-beside']({ room, from }, kind)),
      ),
    ],
    'no-leads': ({ barredBy }) => barredBy.map(warned),
    'sure-shot': (_, { deed }) => [deed.path.includes(state.wumpus)],
    'long-shot': ({ hit }, { deed }) => [hit > 0 || !deed.path.includes(state.wumpus)],
    'blind-step': ({ room, warnings, dangers }) => [
      ...(warnings ?? []).map(warned),
      ...HAZARDS.map((kind) => !holds(state, kind, room) || dangers.some((danger) => danger.kind === kind)),
    ],
  }
}

/** The rooms that a deduction is about, and the lengths of its lists, which a sentence may give instead. */
function numbersOf(value) {
  if (typeof value === 'number') return [value]
  if (typeof value !== 'object' || value === null) return []
  return [...Object.values(value).flatMap(numbersOf), ...(Array.isArray(value) ? [value.length] : [])]
}

/** Holds each deduction behind a hint against the hidden layout and the steps, and its sentence against the deduction. */
export function expectTrue({ where, reason, actionText }, view, state) {
  const { deductions, decision, exact } = adviceFor(view)
  const claims = claimsOf(view, state)
  expect(deductions).not.toEqual([])
  for (const deduction of deductions) {
    const sentence = deductionText(deduction, exact)
    expect(claims[deduction.type](deduction, decision), sentence).not.toContain(false)
    expect(reason).toContain(sentence)
    const named = (sentence.match(/\b\d+\b(?!%)/g) ?? []).map(Number)
    expect(numbersOf(deduction), sentence).toEqual(expect.arrayContaining(named))
  }
  expect(view.steps.map(({ room }) => room)).toEqual(expect.arrayContaining(where.rooms))
  expect(`${where.text} ${reason} ${actionText}`).not.toMatch(
    /undefined|NaN|null|\s[.,]| {2}|\b(pit|bats?)\b/,
  )
}
