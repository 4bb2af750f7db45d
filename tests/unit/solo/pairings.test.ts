import { CAVE_NAMES, FIXED_CAVES } from '@shared/cave/catalogue'
import { distancesFrom, exitsOf, hasRoom, runsBothWays } from '@shared/cave/cave'
import { checkCave } from '@shared/cave/own-cave'
import { ClassicAttempt } from '@shared/games/classic/attempt'
import { act, warningsAt } from '@shared/games/classic/engine'
import { HAZARDS } from '@shared/cave/terms'
import { RULE_SET_NAMES } from '@shared/games/classic/terms'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { deal, move, playRoughly, shoot, specOf, valueOf } from '../../support/cases'
import { readSavedCase } from '@shared/cases'

const anyNumber = fc.oneof(
  { weight: 9, arbitrary: fc.integer({ min: 1, max: 20 }) },
  { weight: 1, arbitrary: fc.constantFrom(0, -1, 21, 2.5) },
)
const exit = fc.nat(2)
const anyChoice = fc.oneof(
  { weight: 5, arbitrary: exit.map((door) => (exits) => move(exits[door])) },
  { weight: 1, arbitrary: exit.map((door) => (exits) => shoot(exits[door])) },
  { weight: 1, arbitrary: anyNumber.map((room) => () => move(room)) },
  { weight: 1, arbitrary: fc.array(anyNumber, { maxLength: 6 }).map((path) => () => shoot(...path)) },
)
const pairings = RULE_SET_NAMES.flatMap((rules) => CAVE_NAMES.map((cave) => ({ rules, cave })))

describe.each(pairings)('$rules on $cave', (terms) => {
  test('any actions keep the case sound, and its record plays back the same', () => {
    const property = fc.property(
      fc.string(),
      fc.array(anyChoice, { maxLength: 40, size: 'max' }),
      (seed, choices) => {
        const attempt = ClassicAttempt.begin(deal({ ...terms, seed }), { id: 'attempt-1', now: 0 })
        const { cave } = attempt.state.spec
        for (const choose of choices) {
          const before = attempt.state
          const snapshot = JSON.stringify({ ...before, spec: null })
          const action = choose(exitsOf(cave, before.hunter))
          const taken = attempt.act(action, 0)
          expect(JSON.stringify({ ...before, spec: null })).toBe(snapshot)
          if (!taken.ok) {
            expect(attempt.state).toBe(before)
            continue
          }
          const { hunter, wumpus, pits, bats, ammo, turn, outcome } = attempt.state
          expect([before.outcome, turn, ammo]).toEqual([
            null,
            before.turn + 1,
            before.ammo - Number(action.do === 'shoot'),
          ])
          expect([hunter, wumpus, ...pits, ...bats].every((room) => hasRoom(cave, room))).toBe(true)
          if (!outcome) expect(ammo > 0 && ![wumpus, ...pits, ...bats].includes(hunter)).toBe(true)
          const order = warningsAt(attempt.state).map((warning) => HAZARDS.indexOf(warning))
          expect(order).toEqual(order.toSorted())
        }
        const reread = valueOf(readSavedCase(JSON.stringify(attempt.record)))
        expect(reread.state).toEqual(attempt.state)
        expect(reread.sheet()).toEqual(attempt.sheet())
      },
    )
    fc.assert(property, { numRuns: 25 })
  })
})

test('a refusal names its cause', () => {
  const state = deal({ seed: 'refusals' })
  const causeOf = (action) => act(state, action).error
  expect(
    [move(21), move(1.5), move(state.hunter), shoot(), shoot(1, 2, 3, 4, 5, 6), shoot(1, 0)].map(causeOf),
  ).toEqual(['no-such-room', 'no-such-room', 'no-such-exit', 'empty-path', 'path-too-long', 'no-such-room'])
  expect(act(playRoughly({ seed: 'refusals' }).states.at(-1), shoot(1)).error).toBe('case-over')
})

test('every fixed cave is whole, and only one runs one way', () => {
  expect(Object.values(FIXED_CAVES).every((cave) => cave.length === 20 && checkCave(cave).ok)).toBe(true)
  expect(Object.keys(FIXED_CAVES).filter((name) => !runsBothWays(FIXED_CAVES[name]))).toEqual(['one-way'])
})

test('a random cave is connected, with three different two-way exits a room', () => {
  fc.assert(
    fc.property(fc.string(), fc.integer({ min: 5, max: 30 }), (seed, half) => {
      const { cave } = specOf({ cave: 'random', rooms: 2 * half, seed })
      expect(distancesFrom(cave, 1).size).toBe(2 * half)
      expect(runsBothWays(cave)).toBe(true)
      expect(cave.every((exits, index) => new Set([index + 1, ...exits]).size === 4)).toBe(true)
    }),
  )
})
