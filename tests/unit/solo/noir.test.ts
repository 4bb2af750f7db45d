import { warningsAt } from '@shared/games/classic/engine'
import { describe, expect, test } from 'vitest'
import { move, shoot } from '../../support/cases'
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

const noir = (layout?, cave?) => stage('noir', layout, cave)

describe('the deal', () => {
  const dealt = deals('noir')

  test('starts the hunter in a uniform room, with five rounds', () => {
    expectUniform(
      dealt.map(({ hunter }) => hunter),
      allRoomsBut(),
    )
    expect(dealt[0]).toMatchObject({ ammo: 5, turn: 0, outcome: null })
  })

  test('places each hazard uniformly over the other rooms', () => {
    for (let hazard = 0; hazard < 5; hazard++) {
      const offsets = dealt.map(
        ({ hunter, wumpus, pits, bats }) => ([wumpus, ...pits, ...bats][hazard] - hunter + 20) % 20,
      )
      expectUniform(offsets, allRoomsBut(20))
    }
  })

  test('lets hazards share a room', () => {
    expectChances(
      dealt.map(({ wumpus, pits }) => wumpus === pits[0]),
      { true: 1 / 19, false: 18 / 19 },
    )
    expectChances(
      dealt.map(({ bats }) => bats[0] === bats[1]),
      { true: 1 / 19, false: 18 / 19 },
    )
  })
})

describe('warnings', () => {
  test('come in the order wumpus, pit, bats, whatever the order of the exits', () => {
    expect(warningsAt(noir({ bats: [2, 18], pits: [5, 19], wumpus: 6 }))).toEqual(['wumpus', 'pit', 'bats'])
  })

  test('count rooms, not hazards', () => {
    expect(warningsAt(noir({ pits: [2, 5] }))).toEqual(['pit', 'pit'])
    expect(warningsAt(noir({ pits: [2, 2] }))).toEqual(['pit'])
    expect(warningsAt(noir())).toEqual([])
  })

  test('count a repeated exit once', () => {
    expect(warningsAt(noir({ hunter: 8, pits: [9, 19] }, 'dendrite'))).toEqual(['pit'])
  })

  test('follow one-way alleys forwards only', () => {
    expect(warningsAt(noir({ hunter: 2, wumpus: 1 }, 'one-way'))).toEqual(['wumpus'])
    expect(warningsAt(noir({ hunter: 1, wumpus: 2 }, 'one-way'))).toEqual([])
  })
})

describe('a move', () => {
  test('into a pit kills, before the wumpus can', () => {
    expect(after(noir({ pits: [2, 19], wumpus: 2 }), move(2)).outcome).toBe('pit')
  })

  test('in on the wumpus kills', () => {
    expect(after(noir({ wumpus: 2 }), move(2)).outcome).toBe('wumped')
  })

  test('into a bat is a ride before anything else in that room', () => {
    expect(
      trials(noir({ bats: [2, 18], pits: [2, 2], wumpus: 2 }), move(2)).every((state) => rides(state) > 0),
    ).toBe(true)
  })

  test('moves one bat and then the hunter over all rooms, until his room has no bat', () => {
    const ends = trials(noir({ bats: [2, 2] }), move(2))
    const single = ends.filter((state) => rides(state) === 1)
    expect(ends.every(({ hunter, bats }) => !bats.includes(hunter))).toBe(true)
    expect(single.every(({ bats }) => bats.includes(2))).toBe(true)
    expectUniform(
      single.map(({ hunter }) => hunter),
      allRoomsBut(2),
    )
    expect(new Set(single.map(({ bats }) => bats[0])).size).toBe(20)
    // He rides again if he lands on the bat that stayed, or else on the one that moved.
    expectChances(
      ends.map((state) => rides(state) > 1),
      { true: 39 / 400, false: 361 / 400 },
    )
  })

  test('tells the number of rides and nothing of their stops, then faces the last room', () => {
    for (const state of trials(noir({ bats: [2, 18] }), move(2))) {
      expect(
        state.events
          .filter(({ type }) => type === 'carried')
          .every((event) => Object.keys(event).length === 1),
      ).toBe(true)
      expect(state.outcome).toBe({ 19: 'pit', 20: 'wumped' }[state.hunter] ?? null)
    }
  })
})

describe('a shot', () => {
  test('reaches five rooms away, and he sees where it goes', () => {
    const state = after(noir(), shoot(2, 3, 12, 13, 20))
    expect(state).toMatchObject({ outcome: 'won', ammo: 4 })
    expect(state.events[0]).toEqual({ type: 'fired', flight: [2, 3, 12, 13, 20] })
  })

  test('takes a uniform exit where a leg is not adjacent, and still tries the rest', () => {
    const flights = trials(noir(), shoot(10, 3)).map(({ events }) => events[0].flight)
    expectUniform(
      flights.map(([first]) => first),
      [2, 5, 6],
    )
    expect(flights.filter(([first]) => first === 2).every(([, second]) => second === 3)).toBe(true)
  })

  test('takes a repeated exit more often', () => {
    const firsts = trials(noir({ hunter: 8 }, 'dendrite'), shoot(1)).map(({ events }) => events[0].flight[0])
    expectChances(firsts, { 8: 1 / 3, 9: 2 / 3 })
  })

  test('may double back, and hits the hunter before the wumpus', () => {
    expect(after(noir({ wumpus: 14 }), shoot(2, 3, 2, 14)).outcome).toBe('won')
    expect(after(noir(), shoot(2, 1)).outcome).toBe('self')
    expect(after(noir({ wumpus: 1 }), shoot(2, 1)).outcome).toBe('self')
  })

  test('stops in the wumpus', () => {
    expect(after(noir({ wumpus: 2 }), shoot(2, 1)).outcome).toBe('won')
  })
})

describe('a miss', () => {
  test('with the last round loses, before the wumpus can move', () => {
    expect(new Set(trials(noir({ ammo: 1, wumpus: 5 }), shoot(2)).map(({ outcome }) => outcome))).toEqual(
      new Set(['unarmed']),
    )
    expect(after(noir({ ammo: 1, wumpus: 2 }), shoot(2)).outcome).toBe('won')
  })

  test('sends the wumpus through each exit, or leaves it, one time in four, and says which', () => {
    const ends = trials(noir({ wumpus: 5, pits: [4, 4], bats: [8, 8] }), shoot(2))
    expectUniform(
      ends.map(({ wumpus }) => wumpus),
      [5, 4, 1, 8],
    )
    for (const state of ends) {
      expect(typesOf(state)).toContain(state.wumpus === 5 ? 'stayed' : 'stirred')
      expect(state.outcome).toBe(state.wumpus === 1 ? 'wumped' : null)
    }
  })

  test('tells of a stir even through an exit that loops', () => {
    const ends = trials(noir({ hunter: 7, wumpus: 1 }, 'dendrite'), shoot(6))
    expectChances(
      ends.map((state) => `${typesOf(state).at(-1)} ${state.wumpus}`),
      { 'stayed 1': 0.25, 'stirred 1': 0.5, 'stirred 5': 0.25 },
    )
  })
})
