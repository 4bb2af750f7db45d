import { act, warningsAt } from '@shared/games/classic/engine'
import { describe, expect, test } from 'vitest'
import { deal, move, shoot } from '../../support/cases'
import {
  after,
  allRoomsBut,
  deals,
  expectChances,
  expectUniform,
  rides,
  stage,
  trials,
  typesOf,
} from './staging'

const yob = (layout?) => stage('yob', layout)

test('plays in Yob’s own numbering unless told otherwise', () => {
  expect(deal({ rules: 'yob' }).spec.cave[0]).toEqual([2, 5, 8])
})

test('deals the hunter and the hazards into six different uniform rooms', () => {
  const dealt = deals('yob').map(({ hunter, wumpus, pits, bats }) => [hunter, wumpus, ...pits, ...bats])
  expect(dealt.every((rooms) => new Set(rooms).size === 6)).toBe(true)
  for (let place = 0; place < 6; place++)
    expectUniform(
      dealt.map((rooms) => rooms[place]),
      allRoomsBut(),
    )
})

test('gives a warning for each adjacent room', () => {
  expect(warningsAt(yob({ bats: [2, 5], wumpus: 6 }))).toEqual(['wumpus', 'bats', 'bats'])
})

describe('a move', () => {
  test('in on the wumpus wakes it, and it eats him if it stays', () => {
    const ends = trials(yob({ wumpus: 2 }), move(2))
    expectUniform(
      ends.map(({ wumpus }) => wumpus),
      [2, 1, 3, 14],
    )
    expect(ends.every((state) => state.outcome === (state.wumpus === 2 ? 'wumped' : null))).toBe(true)
    expect(ends.every((state) => typesOf(state).includes('bumped'))).toBe(true)
  })

  test('meets the wumpus, then the pit, then the bats', () => {
    const withPit = trials(yob({ wumpus: 2, pits: [2, 19], bats: [2, 18] }), move(2))
    expectChances(
      withPit.map((state) => `${state.outcome} ${rides(state)}`),
      { 'wumped 0': 0.25, 'pit 0': 0.75 },
    )
    const withBats = trials(yob({ wumpus: 2, bats: [2, 18] }), move(2))
    expectChances(
      withBats.map((state) => rides(state) > 0),
      { true: 0.75, false: 0.25 },
    )
  })

  test('into bats drops him in a uniform room, which he enters like any other, and they stay put', () => {
    const ends = trials(yob({ bats: [2, 18] }), move(2))
    expect(ends.every(({ bats }) => bats.join() === '2,18')).toBe(true)
    expectUniform(
      ends.map(({ hunter }) => hunter),
      allRoomsBut(2, 18),
    )
    expectChances(
      ends.map((state) => rides(state) > 1),
      { true: 0.1, false: 0.9 },
    )
    expect(ends.filter(({ hunter }) => hunter === 19).every(({ outcome }) => outcome === 'pit')).toBe(true)
    expect(
      ends.filter(({ hunter }) => hunter === 20).every((state) => typesOf(state).includes('bumped')),
    ).toBe(true)
  })
})

describe('a shot', () => {
  test('is refused when an entry equals the entry two before it', () => {
    expect(act(yob(), shoot(2, 3, 2))).toMatchObject({ ok: false, error: 'too-crooked' })
    expect(act(yob(), shoot(2, 3, 4, 3))).toMatchObject({ ok: false, error: 'too-crooked' })
  })

  test('may still come straight back, since his own room is no entry', () => {
    expect(after(yob(), shoot(2, 1)).outcome).toBe('self')
  })

  test('hits the wumpus before the hunter', () => {
    expect(after(yob({ wumpus: 1 }), shoot(2, 1)).outcome).toBe('won')
  })

  test('strays through a uniform exit, unseen', () => {
    const ends = trials(yob({ wumpus: 5 }), shoot(10))
    expectChances(
      ends.map(({ outcome }) => outcome === 'won'),
      { true: 1 / 3, false: 2 / 3 },
    )
    expect(ends.every(({ events }) => Object.keys(events[0]).join() === 'type')).toBe(true)
  })
})

describe('a miss', () => {
  test('wakes the wumpus unannounced', () => {
    const ends = trials(yob(), shoot(2))
    expectUniform(
      ends.map(({ wumpus }) => wumpus),
      [20, 16, 19, 13],
    )
    expect(new Set(ends.map((state) => typesOf(state).join()))).toEqual(new Set(['fired,missed']))
  })

  test('with the last round lets the wumpus eat him first', () => {
    expectChances(
      trials(yob({ wumpus: 5, ammo: 1 }), shoot(2)).map(({ outcome }) => outcome),
      { wumped: 0.25, unarmed: 0.75 },
    )
  })
})
