import { Dice } from '@shared/base/random'
import { act } from '@shared/games/classic/engine'
import { expect } from 'vitest'
import { deal, valueOf } from '../../support/cases'

const TRIALS = 6000

/** On the dodecahedron, room 1 leads to 2, 5 and 6, and these hazards are all far from it. */
const OUT_OF_THE_WAY = { hunter: 1, wumpus: 20, pits: [19, 19], bats: [18, 18] }

export const stage = (rules, layout = {}, cave = 'dodecahedron') => ({
  ...deal({ rules, cave }),
  ...OUT_OF_THE_WAY,
  ...layout,
})

export const after = (state, action) => valueOf(act(state, action))

const randomStates = Array.from({ length: TRIALS }, (_, trial) => Dice.from(`trial ${trial}`).state)

/** The same action from the same position, under many states of the generator. */
export const trials = (state, action) => randomStates.map((random) => after({ ...state, random }, action))

export const deals = (rules) =>
  Array.from({ length: TRIALS }, (_, seed) => deal({ rules, seed: `deal ${seed}` }))

export const typesOf = (state) => state.events.map(({ type }) => type)

export const rides = (state) => typesOf(state).filter((type) => type === 'carried').length

export const allRoomsBut = (...rooms) =>
  Array.from({ length: 20 }, (_, index) => index + 1).filter((room) => !rooms.includes(room))

/** These values and no others turn up, each within 4.5 standard errors of its chance. */
export function expectChances(values, chances) {
  expect([...new Set(values.map(String))].sort()).toEqual(Object.keys(chances).sort())
  for (const [value, chance] of Object.entries<number>(chances)) {
    const share = values.filter((seen) => String(seen) === value).length / values.length
    expect(Math.abs(share - chance), `share of ${value}`).toBeLessThanOrEqual(
      4.5 * Math.sqrt((chance * (1 - chance)) / values.length),
    )
  }
}

export const expectUniform = (values, over) =>
  expectChances(values, Object.fromEntries(over.map((value) => [value, 1 / over.length])))
