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

const gookin = (layout?, cave?) => stage('gookin', { pits: [19, 17], bats: [18, 16], ...layout }, cave)

test('plays on the ring unless told otherwise', () => {
  const { cave } = deal({ rules: 'gookin' }).spec
  expect([cave[0], cave[10], cave[19]]).toEqual([
    [20, 2, 11],
    [10, 12, 1],
    [19, 1, 10],
  ])
})

test('starts the hunter in room 1, and the hazards in five other rooms', () => {
  const dealt = deals('gookin').map(({ hunter, wumpus, pits, bats }) => [hunter, wumpus, ...pits, ...bats])
  expect(dealt.every((rooms) => rooms[0] === 1 && new Set(rooms).size === 6)).toBe(true)
  for (let place = 1; place < 6; place++)
    expectUniform(
      dealt.map((rooms) => rooms[place]),
      allRoomsBut(1),
    )
})

test('gives at most one warning of a kind', () => {
  expect(warningsAt(gookin({ pits: [2, 5], bats: [6, 18] }))).toEqual(['pit', 'bats'])
  expect(warningsAt(gookin({ bats: [2, 5] }))).toEqual(['bats'])
})

describe('a move', () => {
  test('into the wumpus or a pit kills', () => {
    expect(trials(gookin({ wumpus: 2 }), move(2)).every(({ outcome }) => outcome === 'wumped')).toBe(true)
    expect(after(gookin({ pits: [19, 2] }), move(2)).outcome).toBe('pit')
  })

  test('into a bat sends it, and then him, to uniform clear rooms other than that one', () => {
    const ends = trials(gookin({ bats: [18, 2] }), move(2))
    const clear = allRoomsBut(2, 17, 18, 19, 20)
    expectUniform(
      ends.map(({ bats }) => bats[1]),
      clear,
    )
    expectUniform(
      ends.map(({ hunter }) => hunter),
      clear,
    )
    expect(
      ends.every((state) => rides(state) === 1 && !state.outcome && !state.bats.includes(state.hunter)),
    ).toBe(true)
  })
})

describe('a shot', () => {
  test('goes into exactly one adjacent room', () => {
    expect(after(gookin({ wumpus: 5 }), shoot(5)).outcome).toBe('won')
    expect(act(gookin(), shoot(2, 3))).toMatchObject({ ok: false, error: 'path-too-long' })
    expect(act(gookin(), shoot(3))).toMatchObject({ ok: false, error: 'no-such-exit' })
  })

  test('through an exit that loops hits him', () => {
    expect(after(gookin({}, 'dendrite'), shoot(1)).outcome).toBe('self')
  })
})

describe('a miss', () => {
  test('makes an adjacent wumpus flee three times in four, or else growl', () => {
    const ends = trials(gookin({ wumpus: 5 }), shoot(2))
    expectChances(
      ends.map((state) => typesOf(state).at(-1)),
      { stirred: 0.75, stayed: 0.25 },
    )
    const [fled, growled] = ['stirred', 'stayed'].map((type) =>
      ends.filter((state) => typesOf(state).includes(type)),
    )
    expectUniform(
      fled.map(({ wumpus }) => wumpus),
      allRoomsBut(1, 16, 17, 18, 19),
    )
    expect(growled.every(({ wumpus }) => wumpus === 5)).toBe(true)
  })

  test('leaves a distant wumpus where it is', () => {
    expect(
      trials(gookin(), shoot(2)).every((state) => state.wumpus === 20 && !typesOf(state).includes('stirred')),
    ).toBe(true)
  })

  test('with the last round loses', () => {
    expect(
      trials(gookin({ ammo: 1, wumpus: 5 }), shoot(2)).every(({ outcome }) => outcome === 'unarmed'),
    ).toBe(true)
  })
})
